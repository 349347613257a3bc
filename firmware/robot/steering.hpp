// Drives one motion, motor step by motor step, from nothing but the two light sensors.
#pragma once

#include <cstdint>

#include "firmware/protocol/motion.hpp"
#include "firmware/protocol/parameters.hpp"

namespace rally {

// Counts of the 10-bit ADC.
struct Light {
  std::uint16_t centre = 0;
  std::uint16_t front = 0;
};

struct Stride {
  std::int8_t left = 0;  // -1, 0 or 1 step; forwards is positive
  std::int8_t right = 0;
  std::uint16_t delay_us = 0;  // until the next tick; 0 when the motion is over
};

class Steering {
 public:
  // The parameters are copied, so a change never applies in mid-move.
  void start(Motion motion, const Parameters& parameters);

  Stride tick(Light light);

  // Of the motion that just ended.
  [[nodiscard]] MoveReport report() const;
};

}  // namespace rally
