#include "firmware/robot/steering.hpp"

#include <algorithm>

#include "firmware/robot/robot_trial.hpp"

namespace rally {
namespace {

// Longer than the 750 us for which a calling LED is dark.
constexpr std::uint16_t first_reading_us = 1000;

void drive_blind(Motion motion, const Parameters& parameters, Ramp& ramp) {
  const int distance = motion.fields * parameters[Parameter::steps_per_field];
  const int quarter = parameters[Parameter::steps_per_turn];
  switch (motion.kind) {
    case MotionKind::centre:
      break;
    case MotionKind::forward:
      ramp.go_to(Axis::travel, distance);
      break;
    case MotionKind::back:
      ramp.go_to(Axis::travel, -distance);
      break;
    case MotionKind::left:
      ramp.go_to(Axis::spin, quarter);
      break;
    case MotionKind::right:
      ramp.go_to(Axis::spin, -quarter);
      break;
    case MotionKind::about:
      ramp.go_to(Axis::spin, 2 * quarter);
      break;
  }
}

}  // namespace

void Steering::start(Motion motion, const Parameters& parameters, RobotTrial* trial) {
  trial_ = trial;
  elapsed_us_ = 0;
  left_steps_ = 0;
  right_steps_ = 0;
  ramp_.reset(parameters);
  classic_.reset();
  correction_ = static_cast<Correction>(parameters[Parameter::correction]);
  if (correction_ == Correction::tracking) {
    tracking_.start(motion, parameters);
    return;
  }
  tracking_.forget_pose();
  if (correction_ == Correction::classic) {
    classic_.emplace(motion, parameters);
  } else {
    drive_blind(motion, parameters, ramp_);
  }
}

Stride Steering::tick(Light light) {
  // A gap in a calling LED is shorter than a step, so the brighter of two readings bridges it.
  // The first tick only takes a reading to pair with.
  const Light steady{std::max(light.centre, previous_light_.centre),
                     std::max(light.front, previous_light_.front)};
  previous_light_ = light;
  const Stride stride =
      elapsed_us_ == 0 ? Stride{.delay_us = first_reading_us} : next_stride(light, steady);
  elapsed_us_ += stride.delay_us;
  left_steps_ += stride.left;
  right_steps_ += stride.right;
  return stride;
}

Stride Steering::next_stride(Light light, Light steady) {
  if (on_trial()) [[unlikely]] {
    if (correction_ == Correction::none) {
      return trial_->steer(steady, ramp_);
    }
    trial_->watch(steady.front, (left_steps_ + right_steps_) / 2);
  }
  if (correction_ == Correction::tracking) {
    return tracking_.steer(light, steady, ramp_);
  }
  if (classic_) {
    classic_->steer(steady, ramp_);
  }
  return ramp_.idle() ? Stride{} : ramp_.step();
}

MoveReport Steering::report() const {
  MoveReport report{.left_steps = left_steps_, .right_steps = right_steps_};
  report.duration_ms =
      static_cast<std::uint16_t>(std::min<std::uint32_t>(elapsed_us_ / 1000, UINT16_MAX));
  const auto fill_in = [&report](const auto& correction) {
    report.lost = correction.lost();
    report.corrected_steps =
        static_cast<std::uint8_t>(std::min(correction.corrected_steps(), UINT8_MAX));
  };
  if (correction_ == Correction::tracking) {
    fill_in(tracking_);
  } else if (classic_) {
    fill_in(*classic_);
  }
  return report;
}

}  // namespace rally
