// Drives one motion, motor step by motor step, from nothing but the two light sensors.
#pragma once

#include <cstdint>
#include <optional>

#include "firmware/protocol/motion.hpp"
#include "firmware/protocol/parameters.hpp"
#include "firmware/robot/classic_correction.hpp"
#include "firmware/robot/ramp.hpp"
#include "firmware/robot/stride.hpp"

namespace rally {

class Steering {
 public:
  // The parameters are copied, so a change never applies in mid-move.
  void start(Motion motion, const Parameters& parameters);

  Stride tick(Light light);

  // Of the motion that just ended.
  [[nodiscard]] MoveReport report() const;

 private:
  Stride next_stride(Light light);

  Ramp ramp_;
  std::optional<ClassicCorrection> classic_;  // without it, the robot drives blind
  Light previous_light_;
  std::uint32_t elapsed_us_ = 0;
  std::int16_t left_steps_ = 0;
  std::int16_t right_steps_ = 0;
};

}  // namespace rally
