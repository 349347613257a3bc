// What steering reads and what it decides, once for each tick.
#pragma once

#include <cstdint>

namespace rally {

// Counts of the 10-bit ADC.
struct Light {
  std::uint16_t centre = 0;
  std::uint16_t front = 0;
};

inline constexpr int max_light = 1023;

struct Stride {
  std::int8_t left = 0;  // -1, 0 or 1 step; forwards is positive
  std::int8_t right = 0;
  std::uint16_t delay_us = 0;  // until the next tick; 0 when the motion is over
};

}  // namespace rally
