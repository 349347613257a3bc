// A robot's body on the table: motors, wheels and light sensors. It feeds the firmware's steering
// and judges each move against the line that the robot should have driven.
#pragma once

#include <algorithm>
#include <cstdint>

#include "firmware/protocol/motion.hpp"
#include "firmware/robot/steering.hpp"
#include "twin/world/condition.hpp"
#include "twin/world/floor_lights.hpp"
#include "twin/world/robot_body.hpp"
#include "twin/world/stepper_motor.hpp"
#include "twin/world/true_pose.hpp"

namespace rally {

struct MoveOutcome {
  bool strayed = false;
  double position_error_mm = 0;
  double heading_error_deg = 0;
  // The position error, ahead and to the left as the robot should have faced at the start.
  double along_mm = 0;
  double across_mm = 0;
  // The furthest that it got from its line, or its position error if that is more. It has strayed
  // if this is over `dimension::stray_mm`.
  double widest_mm = 0;
};

class Chassis {
 public:
  // Draws the robot's constant errors from `seed` and `number`, and puts it down centred. The
  // floor's flaws follow from `seed` alone. Overrides are the caller's to apply.
  Chassis(const Condition& condition, std::uint64_t seed, int number, Point at, Direction heading);

  void set_defects(const RobotDefects& defects) { body_.set_defects(defects); }

  // The first tick of `motion` is due at `now_us`.
  void begin_move(Motion motion, std::int64_t now_us);

  // Runs every tick that is due by `until_us`. Returns true once the motion is over.
  bool drive(Steering& steering, const FloorLights& lights, std::int64_t until_us);

  // When the next tick is due, or when the last motion ended.
  [[nodiscard]] std::int64_t clock_us() const { return clock_us_; }

  // Of the motion that just ended.
  [[nodiscard]] MoveOutcome outcome() const;

  // A hand puts the robot exactly where its last motion should have ended.
  void put_back();

  // A less careful hand puts it down at `pose`. It still belongs on the same field.
  void put_down(const TruePose& pose);

  // A hand puts it on the centre of a field, turned clockwise. It then belongs there.
  void carry_to(Point field, int quarters);

  // The motors stop in mid-motion. It then belongs on `field`, facing the nearest side.
  void halt(Point field, std::int64_t now_us);

  // Where it should be once its motion is over.
  [[nodiscard]] Point field() const { return at_; }
  [[nodiscard]] Direction heading() const { return heading_; }

  // From 0 to 1.
  void set_charge(double charge);

  // Of a robot that stands still.
  [[nodiscard]] BatteryLevel battery_level() const;

  // Reads the sensors of a robot that stands still.
  Light sense(const FloorLights& lights, std::int64_t now_us);

  [[nodiscard]] TruePose pose() const { return body_.wheels.pose(); }

  // What the steering was given at its latest tick.
  [[nodiscard]] Light last_light() const { return last_light_; }

  // Ticks on which a motor stepped, since the robot was made.
  [[nodiscard]] std::int64_t motor_steps() const { return motor_steps_; }

  // Steps that a motor was told to make and did not.
  [[nodiscard]] std::int64_t lost_steps() const { return lost_steps_; }

 private:
  // The rectangle round some places.
  struct Extent {
    double west_mm = 0;
    double east_mm = 0;
    double south_mm = 0;
    double north_mm = 0;

    void include(const TruePose& pose) {
      west_mm = std::min(west_mm, pose.x_mm);
      east_mm = std::max(east_mm, pose.x_mm);
      south_mm = std::min(south_mm, pose.y_mm);
      north_mm = std::max(north_mm, pose.y_mm);
    }
  };

  template <class Roll>
  void tick_until(Steering& steering, const FloorLights& lights, std::int64_t until_us, Roll roll);
  template <class Roll>
  void step(Stride stride, Roll roll);

  RobotBody body_;
  StepperMotor left_motor_;
  StepperMotor right_motor_;

  // Where the robot should be once its motion is over.
  Point at_;
  Direction heading_ = Direction::north;

  Direction start_heading_ = Direction::north;
  Extent line_;     // that the robot should drive
  Extent covered_;  // the line, and wherever its centre has been
  bool moving_ = false;
  Light last_light_;
  std::int64_t clock_us_ = 0;
  std::int64_t move_began_us_ = 0;
  std::int64_t motor_steps_ = 0;
  std::int64_t lost_steps_ = 0;
};

}  // namespace rally
