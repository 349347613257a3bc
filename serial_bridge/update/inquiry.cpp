#include "serial_bridge/update/inquiry.hpp"

namespace rally {
namespace {

constexpr int most_at_once = 6;

// Longer than a tile takes to erase.
constexpr BoardTime repeat_after = std::chrono::milliseconds(700);

}  // namespace

void Inquiry::ask(const Packet& question, std::uint8_t answer_type) {
  open_.push_back({question, answer_type});
  open_.back().packet.id = ++last_id_;
}

bool Inquiry::take(const Packet& packet) {
  return open_.remove_if([&packet](const Question& question) {
    const Address target = question.packet.target;
    return question.answer_type == packet.type && question.packet.id == packet.id &&
           (target == parking_address || target == packet.source);
  }) > 0;
}

// A question without an answer goes to the back, so silent tiles do not keep others from being
// asked.
BoardTime Inquiry::poll(BoardTime now, Outbox& outbox) {
  while (!open_.empty() && open_.front().asked_at &&
         now >= *open_.front().asked_at + repeat_after) {
    open_.front().asked_at.reset();
    open_.splice(open_.end(), open_, open_.begin());
  }
  auto question = open_.begin();
  for (int count = 0; count < most_at_once && question != open_.end(); ++count, ++question) {
    if (!question->asked_at) {
      question->asked_at = now;
      outbox.send(question->packet);
    }
  }
  return open_.empty() ? BoardTime::max() : open_.front().asked_at.value_or(now) + repeat_after;
}

std::vector<Address> Inquiry::silent() const {
  std::vector<Address> targets;
  for (const Question& question : open_) {
    if (std::ranges::find(targets, question.packet.target) == targets.end()) {
      targets.push_back(question.packet.target);
    }
  }
  return targets;
}

}  // namespace rally
