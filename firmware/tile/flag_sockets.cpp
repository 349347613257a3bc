#include "firmware/tile/flag_sockets.hpp"

#include <algorithm>
#include <bit>

namespace rally {

bool FlagSockets::deliver(const Packet& packet) {
  if (decode<AskSwitches>(packet)) {
    asked_ = true;
    unreported_ |= closed_;
    pass_down(packet);
  } else if (const auto course = decode<Checkpoints>(packet)) {
    renumber(*course);
    pass_down(packet);
  } else if (decode<FlagsDone>(packet)) {
    answers_due_ -= answers_due_ > 0 ? 1 : 0;
  } else {
    return false;
  }
  report();
  return true;
}

void FlagSockets::renumber(const Checkpoints& course) {
  if (!stored_numbers_) {
    std::transform(fields_.begin(), fields_.end(), stored_numbers_.emplace().begin(),
                   [](const Field& field) { return field.checkpoint; });
  }
  for (int number = 0; number < fields_per_tile; ++number) {
    fields_[number].renumber(course.number_at(field_of(node_.router().at(), number)));
  }
}

void FlagSockets::enter_epoch() {
  answers_due_ = 0;
  answer_to_.reset();
  if (node_.first_epoch()) {
    asked_ = false;
    for (int number = 0; number < fields_per_tile && stored_numbers_; ++number) {
      fields_[number].renumber((*stored_numbers_)[number]);
    }
  }
}

void FlagSockets::pass_down(const Packet& packet) {
  answer_to_ = packet.source.tile == node_.router().at() ? parking_address : packet.source;
  answers_due_ += node_.pass_down(packet);
}

Deadline FlagSockets::run(Instant now) {
  if (const std::uint16_t sensed = floor_.read_switches(); sensed != sensed_) {
    sensed_ = sensed;
    settled_at_ = now.after(switch_debounce_us);
  } else if (is_due(settled_at_, now)) {
    settled_at_.reset();
    unreported_ |= asked_ ? closed_ ^ sensed_ : 0;
    closed_ = sensed_;
  }
  report();
  return settled_at_;
}

// The answer takes the same way up as the reports, behind them.
void FlagSockets::report() {
  for (; unreported_ != 0 && node_.spare() > 0; unreported_ &= unreported_ - 1) {
    const int own_number = std::countr_zero(unreported_);
    const Point at = floor_.field_at(own_number);
    if (fields_[number_in_tile(at)].has_socket()) {
      node_.send(parking_address, RegisterCheckpoint{at, (closed_ >> own_number & 1U) != 0});
    }
  }
  if (answer_to_ && answers_due_ == 0 && unreported_ == 0 && node_.spare() > 0) {
    node_.send(*answer_to_, FlagsDone{});
    answer_to_.reset();
  }
}

}  // namespace rally
