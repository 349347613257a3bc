// Steps both motors through one leg after another, straight, in a curve or on the spot, and changes
// speed gently enough that neither loses a step.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "firmware/protocol/parameters.hpp"
#include "firmware/robot/stride.hpp"

namespace rally {

// Positions count steps from the start of the motion: forwards, and to the left.
enum class Axis : std::uint8_t { travel, spin };

// Speed goes up or down by one gear a step. Gear 0 is half the allowed jump, so that a wheel may
// reverse between two steps in it, and every leg begins and ends in that gear.
class Ramp {
 public:
  // The robot stands still at position 0 of both axes.
  void reset(const Parameters& parameters);

  // Only while idle.
  void go_to(Axis axis, int target);

  // Begins a leg, or moves the end of one with the same axis and direction as near to `steps` from
  // here as the motors can follow.
  void run(Axis axis, int direction, int steps) {
    if (idle()) {
      go_to(axis, position(axis) + direction * std::max(steps, 0));
    } else {
      steps_left_ = std::max(steps, std::min(steps_left_, gear_ + 1));
    }
  }

  // While travelling, the inner wheel leaves out steps until the robot has turned by this many half
  // steps to the left. It replaces what was still owed, for the wheel trim too.
  void veer(int half_steps) { veer_owed_ = half_steps; }

  // Ends the leg as soon as the motors can follow.
  void brake() { steps_left_ = std::min(steps_left_, gear_ + 1); }

  // Only while not idle.
  Stride step() {
    if (axis_ == Axis::travel && (wheel_trim_ != 0 || veer_owed_ != 0 || skips_in_row_ != 0)) {
      return veering_step();
    }
    return advance(1, top_gear_);
  }

  // Only while idle: a tick without a step, after which the next leg starts from rest.
  Stride pause() {
    gear_ = standing;
    return {.delay_us = pause_us};
  }

  [[nodiscard]] bool idle() const { return steps_left_ == 0; }
  [[nodiscard]] int position(Axis axis) const { return positions_[static_cast<std::size_t>(axis)]; }

 private:
  static constexpr int standing = -1;
  static constexpr std::uint16_t pause_us = 1250;

  Stride advance(int steps, int highest_gear) {
    positions_[static_cast<std::size_t>(axis_)] += steps * stride_.right;
    steps_left_ -= steps;
    const int wanted = std::clamp(steps_left_ - 1, 0, std::min(gear_ + 1, highest_gear));
    const int gear = std::max(wanted, gear_ - 1);
    previous_gear_ = gear_;
    if (gear != gear_) {
      shift(gear);
    }
    return stride_;
  }

  Stride veering_step();
  void shift(int gear);

  std::array<int, 2> positions_{};
  Axis axis_ = Axis::travel;
  Stride stride_;
  int steps_left_ = 0;
  int gear_ = standing;  // of the step that is due next
  int previous_gear_ = standing;
  int top_gear_ = 0;
  int top_rate_ = 0;
  int rate_jump_ = 0;

  int wheel_trim_ = 0;  // in thousandths, as is what has built up of it
  int trim_due_ = 0;
  int veer_owed_ = 0;
  int skips_in_row_ = 0;
  bool half_step_ahead_ = false;  // of the travel position
};

}  // namespace rally
