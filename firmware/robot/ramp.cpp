#include "firmware/robot/ramp.hpp"

namespace rally {

void Ramp::reset(const Parameters& parameters) {
  *this = {};
  top_rate_ = parameters[Parameter::step_rate];
  rate_jump_ = parameters[Parameter::rate_jump];
  wheel_trim_ = parameters[Parameter::wheel_trim];
  while (rate_jump_ / 2 + top_gear_ * rate_jump_ < top_rate_) {
    ++top_gear_;
  }
}

void Ramp::go_to(Axis axis, int target) {
  const int steps = target - position(axis);
  const int direction = steps < 0 ? -1 : 1;
  axis_ = axis;
  steps_left_ = steps * direction;
  stride_.right = static_cast<std::int8_t>(direction);
  stride_.left = static_cast<std::int8_t>(axis == Axis::spin ? -direction : direction);
}

// A wheel that leaves out two steps drops to a third of its speed. From gear 1 that is just the
// allowed jump, so the robot veers in that gear, and holds it for a step before and after.
Stride Ramp::veering_step() {
  constexpr int whole = 1000;
  trim_due_ += wheel_trim_ * stride_.right;
  if (trim_due_ >= whole || trim_due_ <= -whole) {
    const int side = trim_due_ > 0 ? 1 : -1;
    trim_due_ -= side * whole;
    veer_owed_ += side;
  }

  const int veering_gear = std::min(1, top_gear_);
  const bool steady = gear_ == veering_gear && previous_gear_ <= veering_gear && steps_left_ > 2;
  if (veer_owed_ == 0 || !steady || skips_in_row_ == 2) {
    const bool hold_gear = veer_owed_ != 0 || skips_in_row_ != 0;
    skips_in_row_ = 0;
    return advance(1, hold_gear ? veering_gear : top_gear_);
  }

  const int side = veer_owed_ > 0 ? 1 : -1;
  veer_owed_ -= side;
  ++skips_in_row_;
  half_step_ahead_ = !half_step_ahead_;
  Stride stride = advance(half_step_ahead_ ? 0 : 1, veering_gear);
  (side == stride.right ? stride.left : stride.right) = 0;
  return stride;
}

// The processor divides in software, so the delay is worked out only when the gear changes.
void Ramp::shift(int gear) {
  constexpr int second_us = 1'000'000;
  const int rate = std::min(rate_jump_ / 2 + gear * rate_jump_, top_rate_);
  gear_ = gear;
  stride_.delay_us = static_cast<std::uint16_t>((second_us + rate - 1) / rate);
}

}  // namespace rally
