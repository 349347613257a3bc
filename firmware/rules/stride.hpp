// What a card asks of its robot, once an option card has had its say.
#pragma once

#include "firmware/rules/cards.hpp"

namespace rally {

struct CardStride {
  int fields = 0;   // on dry floor, with nothing in the way
  int bearing = 0;  // of the drive, in clockwise quarter turns from the facing
  int turn = 0;     // after the drive, in clockwise quarter turns
};

constexpr CardStride stride_of(Action action, Twist twist, Action partner) {
  const bool geared = twist == Twist::fourth_gear || twist == Twist::reverse_gear;
  const int backwards = action == Action::back ? 2 : 0;
  return {twist == Twist::brakes ? 0 : distance_of(action) + (geared ? 1 : 0),
          twist == Twist::crab_legs ? quarters_of(partner) : backwards,
          quarters_of(twist == Twist::dual_processor ? partner : action)};
}

}  // namespace rally
