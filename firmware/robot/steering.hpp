// Drives one motion, motor step by motor step, from nothing but the two light sensors.
#pragma once

#include <cstdint>
#include <optional>

#include "firmware/protocol/motion.hpp"
#include "firmware/protocol/parameters.hpp"
#include "firmware/robot/classic_correction.hpp"
#include "firmware/robot/ramp.hpp"
#include "firmware/robot/stride.hpp"
#include "firmware/robot/tracking_correction.hpp"

namespace rally {

class RobotTrial;

// Keep one for as long as the robot runs: `tracking` carries what it learns from motion to motion.
class Steering {
 public:
  // The parameters are copied, so a change never applies in mid-move.
  // A trial watches the motion, or without a correction steers it.
  void start(Motion motion, const Parameters& parameters, RobotTrial* trial = nullptr);

  [[nodiscard]] bool on_trial() const { return trial_ != nullptr; }

  Stride tick(Light light);

  // Of the motion that just ended.
  [[nodiscard]] MoveReport report() const;

  // What `tracking` has learned of the wheels. Forget it only between motions.
  [[nodiscard]] LearnedTrims trims() const { return tracking_.trims(); }
  void forget_trims() { tracking_.forget_trims(); }

 private:
  Stride next_stride(Light light, Light steady);

  Ramp ramp_;
  RobotTrial* trial_ = nullptr;
  Correction correction_ = Correction::none;
  std::optional<ClassicCorrection> classic_;
  TrackingCorrection tracking_;
  Light previous_light_;
  std::uint32_t elapsed_us_ = 0;
  std::int16_t left_steps_ = 0;
  std::int16_t right_steps_ = 0;
};

}  // namespace rally
