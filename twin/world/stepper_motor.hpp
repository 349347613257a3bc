// Decides which of the steps that a motor is told to make it really makes.
#pragma once

#include <cmath>
#include <cstdint>

namespace rally {

class StepperMotor {
 public:
  // In steps a second.
  static constexpr double pull_out_rate = 1200;
  static constexpr double max_rate_jump = 600;

  // Scales the pull-out rate.
  void set_strength(double strength) { top_rate_ = pull_out_rate * strength; }

  // Returns `direction` (-1, 0 or 1), or 0 if the step is lost. A motor that loses a step stalls,
  // and follows again only at a rate that it can start from rest.
  int step(int direction, std::int64_t now_us) {
    if (direction == 0) {
      return 0;
    }
    const double rate = direction * 1e6 / static_cast<double>(now_us - last_step_us_);
    last_step_us_ = now_us;
    const bool follows = std::abs(rate) <= top_rate_ && std::abs(rate - rate_) <= max_rate_jump;
    rate_ = follows ? rate : 0;
    return follows ? direction : 0;
  }

 private:
  std::int64_t last_step_us_ = INT64_MIN / 2;
  double rate_ = 0;
  double top_rate_ = pull_out_rate;
};

}  // namespace rally
