// The robot and the floor as designed, in motor steps.
#pragma once

#include "firmware/robot/fixed_point.hpp"

namespace rally {

inline constexpr int leds_per_field = 3;

// From one LED to the next, and from the centre sensor to the front one.
inline constexpr int spacing_steps = 260;

// Of turning on the spot.
inline constexpr int quarter_turn_steps = 415;
inline constexpr int radian_steps = 264;

constexpr Fixed steps_from_um(int micrometres) {
  return Fixed(micrometres) * 10 / 641;
}

}  // namespace rally
