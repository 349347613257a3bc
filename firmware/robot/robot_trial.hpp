// Steers one of the doctor's trials, and keeps what the sensors saw. It assumes nothing of the way
// in which the motors are wired: the PC works that out from the readings.
#pragma once

#include "firmware/protocol/robot_checks.hpp"
#include "firmware/robot/ramp.hpp"

namespace rally {

// A reading that is this far above the darkest shows an LED.
inline constexpr int least_led_counts = 100;

class RobotTrial {
 public:
  void start(const RobotCheck& check);

  // Of any trial but `drive`. The ramp times the steps, and counts them on its spin axis.
  [[gnu::noinline]] Stride steer(Light light, Ramp& ramp);

  // Of `drive`, which a correction steers.
  [[gnu::noinline]] void watch(int front, int travel_steps);

  [[nodiscard]] const RobotCheck& check() const { return check_; }
  [[nodiscard]] const TrialReadings& readings() const { return readings_; }

 private:
  [[nodiscard]] std::optional<int> end_of_leg() const;
  void search(Light light, Ramp& ramp);
  void note(int reading, int position);

  RobotCheck check_;
  TrialReadings readings_;
  int leg_ = 0;  // from 1
  int first_centre_ = 0;
  int brightest_from_ = 0;  // a sensor that saturates is at its brightest for a while
  int darkest_before_ = 0;  // the brightest
};

}  // namespace rally
