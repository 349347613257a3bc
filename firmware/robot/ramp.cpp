#include "firmware/robot/ramp.hpp"

namespace rally {

void Ramp::reset(const Parameters& parameters) {
  *this = {};
  top_rate_ = parameters[Parameter::step_rate];
  rate_jump_ = parameters[Parameter::rate_jump];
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

// The processor divides in software, so the delay is worked out only when the gear changes.
void Ramp::shift(int gear) {
  constexpr int second_us = 1'000'000;
  const int rate = std::min(rate_jump_ / 2 + gear * rate_jump_, top_rate_);
  gear_ = gear;
  stride_.delay_us = static_cast<std::uint16_t>((second_us + rate - 1) / rate);
}

}  // namespace rally
