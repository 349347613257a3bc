#include "serial_bridge/questioner.hpp"

#include <algorithm>

namespace rally {

void Questioner::heard(const Packet& packet, BoardTime now) {
  now_ = now;
  const auto answered =
      std::ranges::find_if(open_, [&](const Open& open) { return open.question.take(packet); });
  if (answered != open_.end()) {
    open_.erase(answered);
  }
}

BoardTime Questioner::poll(BoardTime now, Outbox& outbox) {
  // Few enough that no host can fill the queues of the tiles.
  constexpr std::size_t at_once = 8;
  now_ = now;
  while (!timers_.empty() && timers_.begin()->first <= now) {
    timers_.extract(timers_.begin()).mapped()();
  }
  open_.remove_if([now](const Open& open) {
    const bool over = open.due <= now && open.question.tries == 0;
    if (over) {
      open.question.give_up();
    }
    return over;
  });
  for (; open_.size() < at_once && !waiting_.empty(); waiting_.pop_front()) {
    open_.push_back({std::move(waiting_.front()), now});
  }
  BoardTime next = timers_.empty() ? BoardTime::max() : timers_.begin()->first;
  for (auto& [question, due] : open_) {
    if (due <= now) {
      for (const Packet& packet : question.packets) {
        outbox.send(packet);
      }
      --question.tries;
      due = now + question.wait;
    }
    next = std::min(next, due);
  }
  return next;
}

void Questioner::drop_all() {
  waiting_.clear();
  open_.clear();
  timers_.clear();
}

}  // namespace rally
