// Steps both motors through one leg after another, straight or on the spot, and changes speed
// gently enough that neither loses a step.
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

  // Ends the leg as soon as the motors can follow.
  void brake() { steps_left_ = std::min(steps_left_, gear_ + 1); }

  // Only while not idle.
  Stride step() {
    positions_[static_cast<std::size_t>(axis_)] += stride_.right;
    --steps_left_;
    const int gear = std::clamp(steps_left_ - 1, 0, std::min(gear_ + 1, top_gear_));
    if (gear != gear_) {
      shift(gear);
    }
    return stride_;
  }

  [[nodiscard]] bool idle() const { return steps_left_ == 0; }
  [[nodiscard]] int position(Axis axis) const { return positions_[static_cast<std::size_t>(axis)]; }

 private:
  static constexpr int standing = -1;

  void shift(int gear);

  std::array<int, 2> positions_{};
  Axis axis_ = Axis::travel;
  Stride stride_;
  int steps_left_ = 0;
  int gear_ = standing;  // of the step that is due next
  int top_gear_ = 0;
  int top_rate_ = 0;
  int rate_jump_ = 0;
};

}  // namespace rally
