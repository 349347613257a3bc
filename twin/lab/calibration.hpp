// Measures robots from the moves that they reported, and makes a twin like them.
#pragma once

#include <string>
#include <vector>

#include "host/telemetry/reported_move.hpp"
#include "twin/world/condition.hpp"

namespace rally {

// A number with its 95 % interval.
struct FittedValue {
  double value = 0;
  double low = 0;
  double high = 0;
};

struct RobotCalibration {
  int robot_id = 1;  // its seat + 1
  int moves = 0;
  int moves_used = 0;  // the others were lost, had no correction, or were far from the rest
  FittedValue left_wheel_mm;
  FittedValue right_wheel_mm;
  FittedValue mean_wheel_mm;
  FittedValue wheel_base_mm;
  FittedValue heading_bound_deg;
  FittedValue distance_bound_mm;
};

struct CalibratedNumber {
  const char* name;
  const char* label;
  const char* unit;
  FittedValue RobotCalibration::*value;
  double Condition::*member;  // null if a condition does not hold it
  double designed;            // 0 for noise
};

inline constexpr auto calibrated_numbers = std::to_array<CalibratedNumber>({
    {"left_wheel_mm", "Left wheel", "mm", &RobotCalibration::left_wheel_mm,
     &Condition::left_wheel_mm, dimension::wheel_diameter_mm},
    {"right_wheel_mm", "Right wheel", "mm", &RobotCalibration::right_wheel_mm,
     &Condition::right_wheel_mm, dimension::wheel_diameter_mm},
    {"mean_wheel_mm", "Mean wheel", "mm", &RobotCalibration::mean_wheel_mm, nullptr,
     dimension::wheel_diameter_mm},
    {"wheel_base_mm", "Wheel base", "mm", &RobotCalibration::wheel_base_mm,
     &Condition::wheel_base_mm, dimension::wheel_base_mm},
    {"heading_bound_deg", "Heading noise", "degrees", &RobotCalibration::heading_bound_deg,
     &Condition::heading_bound_deg, 0},
    {"distance_bound_mm", "Distance noise", "mm", &RobotCalibration::distance_bound_mm,
     &Condition::distance_bound_mm, 0},
});

// From those of `moves` that the robot of `seat` drove. What moves cannot tell, such as the
// sensors' errors, is taken from `assumed`. It drives a twin some thousand moves, which takes a few
// tenths of a second. Throws std::invalid_argument if too few moves were driven with a correction.
RobotCalibration calibrate_robot(const std::vector<ReportedMove>& moves, Seat seat,
                                 const Condition& assumed = typical_condition);

struct Calibration {
  std::vector<RobotCalibration> robots;
  std::vector<std::string> left_out;  // why each other robot that moved could not be measured
};

// Every robot that can be measured. Throws std::invalid_argument if none can.
Calibration calibrate_robots(const std::vector<ReportedMove>& moves,
                             const Condition& assumed = typical_condition);

// `assumed`, with every robot like this one.
Condition fitted_condition(const RobotCalibration& robot,
                           const Condition& assumed = typical_condition);

// `assumed`, with an override for each robot. A single robot stands for all, as above.
Condition fitted_condition(const Calibration& calibration,
                           const Condition& assumed = typical_condition);

}  // namespace rally
