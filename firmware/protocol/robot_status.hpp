// What the board knows of a robot besides its place and its parameters' values.
#pragma once

#include "firmware/protocol/battery_level.hpp"
#include "firmware/protocol/motion.hpp"

namespace rally {

struct RobotStatus {
  bool parameters_read = false;  // they have been read since the robot was switched on
  bool stored = false;           // it would start with the parameters that it has now
  LearnedTrims trims;
  BatteryLevel battery;

  friend constexpr bool operator==(const RobotStatus&, const RobotStatus&) = default;
};

}  // namespace rally
