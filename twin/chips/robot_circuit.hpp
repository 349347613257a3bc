// A robot as its pin map describes it: the coils turn the twin's motors and wheels, and the ADC
// reads the twin's light sensors and battery. Nothing tells it which motion the robot means to
// make.
#pragma once

#include <functional>
#include <optional>

#include "firmware/chips/robot_pins.hpp"
#include "twin/chips/at91sam7s32.hpp"
#include "twin/chips/circuit.hpp"
#include "twin/world/robot_body.hpp"
#include "twin/world/stepper_motor.hpp"
#include "twin/world/table_plan.hpp"

namespace rally {

class RobotCircuit final : public Circuit, private Sam7Surroundings {
 public:
  // Its LED has gone on or off over the centre of a field.
  using Shine = std::function<void(Point field, bool lit, Picos now_ps)>;

  // It has the errors that the plain twin's robot of that seed and seat has.
  RobotCircuit(Seat seat, const RobotPlan& plan, const WorldSettings& settings,
               const FloorLights& lights, Shine shine);

  void switch_on(Picos now_ps, std::uint64_t seed) override;
  void switch_off(Picos now_ps) override;

  [[nodiscard]] const TruePose& pose() const { return body_.wheels.pose(); }
  [[nodiscard]] bool driving() const { return powered_; }
  [[nodiscard]] std::int64_t lost_steps() const { return lost_steps_; }

  // Motions in which it left the lines between the fields' centres, or that ended off a centre.
  [[nodiscard]] int strays() const { return strays_; }

  // A while after a stray, a hand puts it straight on the nearest field.
  void lend_a_hand(Picos now_ps);

 private:
  struct Motor {
    robot_pins::Coils coils;
    StepperMotor stepper;
    int phase = 0;    // of the rotor
    int pending = 0;  // its step, until the other motor's has come too
  };

  void drive(std::uint32_t outputs, std::uint32_t high, Picos now_ps) override;
  std::uint16_t analogue(int channel, Picos now_ps) override;
  void set_led(bool lit, Picos now_ps);
  void set_power(bool powered, Picos now_ps);
  void turn(Motor& motor, std::uint32_t high, Picos now_ps);
  void roll();
  [[nodiscard]] TruePose nearest_place() const;
  [[nodiscard]] double off_centre_mm() const;

  std::optional<At91sam7s32> sam7_;
  const FloorLights& lights_;
  Shine shine_;
  RobotBody body_;
  Motor left_{robot_pins::left_motor};
  Motor right_{robot_pins::right_motor};

  bool led_ = false;
  std::optional<Point> shining_on_;
  bool powered_ = false;
  Picos powered_at_ps_ = 0;
  Picos stepped_at_ps_ = 0;
  bool strayed_ = false;
  Picos hand_at_ps_ = never_ps;
  int strays_ = 0;
  std::int64_t lost_steps_ = 0;
};

}  // namespace rally
