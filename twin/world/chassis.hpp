// A robot's body on the table: motors, wheels and light sensors. It feeds the firmware's steering
// and judges each move against the line that the robot should have driven.
#pragma once

#include <cstdint>

#include "firmware/protocol/motion.hpp"
#include "firmware/robot/steering.hpp"
#include "twin/world/condition.hpp"
#include "twin/world/floor_lights.hpp"

namespace rally {

// The centre of field (x, y) is at (50 x, 50 y) mm. The heading is anticlockwise from east.
struct TruePose {
  double x_mm = 0;
  double y_mm = 0;
  double heading_rad = 0;
};

struct MoveOutcome {
  bool strayed = false;
  double position_error_mm = 0;
  double heading_error_deg = 0;
};

class Chassis {
 public:
  // Draws the robot's constant errors from `seed` and `number`, and puts it down centred.
  Chassis(const Condition& condition, std::uint64_t seed, int number, Point at, Direction heading);

  // The first tick of `motion` is due at `now_us`.
  void begin_move(Motion motion, std::int64_t now_us);

  // Runs every tick that is due by `until_us`. Returns true once the motion is over.
  bool drive(Steering& steering, const FloorLights& lights, std::int64_t until_us);

  // When the next tick is due, or when the last motion ended.
  [[nodiscard]] std::int64_t clock_us() const;

  // Of the motion that just ended.
  [[nodiscard]] MoveOutcome outcome() const;

  // A hand puts the robot exactly where its last motion should have ended.
  void put_back();

  // Reads the sensors of a robot that stands still.
  Light sense(const FloorLights& lights, std::int64_t now_us);

  [[nodiscard]] TruePose pose() const;

  // Ticks on which a motor stepped, since the robot was made.
  [[nodiscard]] std::int64_t motor_steps() const;
};

}  // namespace rally
