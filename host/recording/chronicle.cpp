#include "host/recording/chronicle.hpp"

namespace rally {

void Chronicle::feed(BoardTime time, std::span<const std::uint8_t> bytes, const MoveSink& on_move) {
  tracker_.feed(bytes, time, [&](const Packet& packet) {
    log_keeper_.notice(packet, tracker_.state(), time);
    if (const auto move = move_finder_.notice(tracker_.state()); move && on_move) {
      on_move(*move);
    }
    for (const Mark& mark : mark_finder_.notice(packet, tracker_.state(), time)) {
      marks_.push_back(mark);
      shared_marks_.reset();
    }
  });
}

void Chronicle::skip_to(const Tracker& tracker, BoardTime time) {
  tracker_ = tracker;
  // To the finders it is a briefing: all that has changed happened at some earlier time.
  BoardState told = tracker.state();
  told.current = false;
  move_finder_.notice(told);
  mark_finder_.notice(told, time);
  log_keeper_.skip_to(told, time);
}

std::shared_ptr<const std::vector<Mark>> Chronicle::marks() const {
  if (!shared_marks_) {
    shared_marks_ = std::make_shared<const std::vector<Mark>>(marks_);
  }
  return shared_marks_;
}

}  // namespace rally
