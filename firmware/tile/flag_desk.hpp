// The parking tile's part in registering flags. It gathers a new course from the master and hands
// it to the tiles only when it is whole, so a master that dies leaves the old one as it was.
#pragma once

#include "firmware/protocol/flag_messages.hpp"
#include "firmware/tile/audience.hpp"
#include "firmware/tile/roll_call.hpp"

namespace rally {

class FlagDesk {
 public:
  FlagDesk(Node& node, Audience& audience, RollCall& roll_call)
      : node_(node), audience_(audience), roll_call_(roll_call) {}

  // It begins a course or continues the one so far, on a field of the board.
  [[nodiscard]] bool accepts(const CheckpointNumber& part) const {
    const Outline& outline = roll_call_.outline();
    return outline.has(part.at) && !outline.in_parking(part.at) &&
           (part.number == 1 ||
            (part.number == draft_.count() + 1 && draft_.number_at(part.at) == 0));
  }

  void begin(const AskSwitches& question) {
    asked_ = true;
    audience_.publish(question);
    tell_tiles(question);
  }

  void begin(const CheckpointNumber& part) {
    if (part.number == 1) {
      draft_ = {};
    }
    draft_.places[part.number - 1] = part.at;
    if (part.last) {
      asked_ = false;
      course_ = draft_;
      draft_ = {};
      roll_call_.set_last_checkpoint(part.number);
      audience_.publish(course_);
      tell_tiles(course_);
    }
  }

  // For a new epoch, in which the tiles are told again, one thing after the other.
  void stop_waiting() { waiting_ = false; }

  void repeat_course() {
    if (course_.count() > 0) {
      roll_call_.set_last_checkpoint(static_cast<std::uint8_t>(course_.count()));
      tell_tiles(course_);
    }
  }

  void repeat_question() {
    if (asked_) {
      begin(AskSwitches{});
    }
  }

  // False if the packet, from a tile, is not about flags.
  bool deliver(const Packet& packet) {
    if (const auto flag = decode<RegisterCheckpoint>(packet)) {
      audience_.publish(*flag);
      return true;
    }
    const bool done = decode<FlagsDone>(packet).has_value();
    waiting_ = waiting_ && !done;
    return done;
  }

  // Some tiles have yet to answer.
  [[nodiscard]] bool waiting() const { return waiting_; }

  // Empty while the tiles have their stored course.
  [[nodiscard]] const Checkpoints& course() const { return course_; }

 private:
  void tell_tiles(const auto& message) {
    node_.send(Address::of(node_.router().at()), message);
    waiting_ = true;
  }

  Node& node_;
  Audience& audience_;
  RollCall& roll_call_;
  Checkpoints draft_;
  Checkpoints course_;
  bool asked_ = false;  // since the latest course
  bool waiting_ = false;
};

}  // namespace rally
