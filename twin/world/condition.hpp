// How imperfect the twin's robots and their floor are. The figures are assumptions, not
// measurements of hardware. The table is the one definition that sliders and files follow.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "twin/world/dimensions.hpp"

namespace rally {

// `condition_table` says what each number means.
struct Condition {
  // A number that differs for one robot.
  struct Override {
    int robot_id = 1;
    double Condition::*member = nullptr;
    double value = 0;

    friend bool operator==(const Override&, const Override&) = default;
  };

  std::string name;

  double left_wheel_mm = dimension::wheel_diameter_mm;
  double right_wheel_mm = dimension::wheel_diameter_mm;
  double wheel_base_mm = dimension::wheel_base_mm;
  double wheel_sd_percent = 0;
  double base_sd_percent = 0;
  double sensor_offset_sd_mm = 0;
  double gain_sd_percent = 0;

  double heading_bound_deg = 0;
  double distance_bound_mm = 0;
  double adc_noise_sd = 0;
  double backlash_steps = 0;
  double slip_percent = 0;
  double charge_percent = 100;
  double motor_drain_ma = 0;

  double dirt_percent = 0;
  double dirt_dimming_percent = 30;
  double dirt_slip_percent = 10;
  double seam_step_mm = 0;
  double dim_leds_percent = 0;
  double dim_level_percent = 50;
  double dead_leds_percent = 0;
  double ambient_counts = 60;

  std::vector<Override> overrides;

  friend bool operator==(const Condition&, const Condition&) = default;
};

inline const Condition ideal_condition{.name = "ideal"};

inline const Condition typical_condition{.name = "typical",
                                         .wheel_sd_percent = 0.5,
                                         .base_sd_percent = 1,
                                         .sensor_offset_sd_mm = 0.1,
                                         .gain_sd_percent = 5,
                                         .heading_bound_deg = 2,
                                         .distance_bound_mm = 0.4,
                                         .adc_noise_sd = 4};

inline const Condition worst_condition{.name = "worst",
                                       .wheel_sd_percent = 1,
                                       .base_sd_percent = 2,
                                       .sensor_offset_sd_mm = 0.2,
                                       .gain_sd_percent = 10,
                                       .heading_bound_deg = 5,
                                       .distance_bound_mm = 1,
                                       .adc_noise_sd = 8};

// The fixed conditions.
inline const std::array conditions{ideal_condition, typical_condition, worst_condition};

// The condition in which every robot is like the one with this id, counted from 1.
inline Condition condition_for_robot(const Condition& condition, int robot_id) {
  Condition own = condition;
  own.overrides.clear();
  for (const Condition::Override& entry : condition.overrides) {
    if (entry.robot_id == robot_id) {
      own.*entry.member = entry.value;
    }
  }
  return own;
}

// All robots share the floor, so its numbers have no overrides.
enum class ConditionGroup : std::uint8_t { build, driving, floor };

struct ConditionInfo {
  const char* name;   // in files
  const char* label;  // beside a slider
  const char* unit;
  ConditionGroup group;
  double minimum;
  double maximum;
  double Condition::*member;
  const char* help;
};

inline constexpr auto condition_table = std::to_array<ConditionInfo>({
    {"left_wheel_mm", "Left wheel", "mm", ConditionGroup::build, 11, 13.5,
     &Condition::left_wheel_mm, "Mean diameter of the left wheel."},
    {"right_wheel_mm", "Right wheel", "mm", ConditionGroup::build, 11, 13.5,
     &Condition::right_wheel_mm, "Mean diameter of the right wheel."},
    {"wheel_base_mm", "Wheel base", "mm", ConditionGroup::build, 28, 40, &Condition::wheel_base_mm,
     "Mean distance between the wheels."},
    {"wheel_sd_percent", "Wheel spread", "%", ConditionGroup::build, 0, 5,
     &Condition::wheel_sd_percent, "Standard deviation of each wheel's diameter among robots."},
    {"base_sd_percent", "Base spread", "%", ConditionGroup::build, 0, 8,
     &Condition::base_sd_percent, "Standard deviation of the wheel base among robots."},
    {"sensor_offset_sd_mm", "Sensor offset", "mm", ConditionGroup::build, 0, 1,
     &Condition::sensor_offset_sd_mm,
     "Standard deviation of the front sensor's place, along and across."},
    {"gain_sd_percent", "Sensor gain spread", "%", ConditionGroup::build, 0, 25,
     &Condition::gain_sd_percent, "Standard deviation of each light sensor's gain."},
    {"heading_bound_deg", "Heading noise", "degrees", ConditionGroup::driving, 0, 15,
     &Condition::heading_bound_deg,
     "Largest heading error of a third of a field, or of a quarter turn."},
    {"distance_bound_mm", "Distance noise", "mm", ConditionGroup::driving, 0, 3,
     &Condition::distance_bound_mm, "Largest distance error of a third of a field."},
    {"adc_noise_sd", "Sensor noise", "counts", ConditionGroup::driving, 0, 50,
     &Condition::adc_noise_sd, "Standard deviation of a light reading."},
    {"backlash_steps", "Backlash", "steps", ConditionGroup::driving, 0, 30,
     &Condition::backlash_steps,
     "Play in each gear: the steps that a reversing motor makes before its wheel follows."},
    {"slip_percent", "Slip", "%", ConditionGroup::driving, 0, 10, &Condition::slip_percent,
     "Travel that both tyres always lose on the cover."},
    {"charge_percent", "Battery charge", "%", ConditionGroup::driving, 0, 100,
     &Condition::charge_percent,
     "Charge at the start. As the battery fades, the motors stall at lower speeds."},
    {"motor_drain_ma", "Battery drain", "mA", ConditionGroup::driving, 0, 2000,
     &Condition::motor_drain_ma,
     "Drawn from the 1,000 mAh cell while the motors run. A real robot draws about 500."},
    {"dirt_percent", "Dirt", "%", ConditionGroup::floor, 0, 50, &Condition::dirt_percent,
     "Share of the floor that lies under patches of dirt."},
    {"dirt_dimming_percent", "Dirt dims by", "%", ConditionGroup::floor, 0, 100,
     &Condition::dirt_dimming_percent, "Light that an LED loses where dirt covers it."},
    {"dirt_slip_percent", "Dirt slips by", "%", ConditionGroup::floor, 0, 100,
     &Condition::dirt_slip_percent, "Travel that a wheel loses while it is on dirt."},
    {"seam_step_mm", "Seam step", "mm", ConditionGroup::floor, 0, 1, &Condition::seam_step_mm,
     "Largest difference in height between two tiles. A wheel loses travel as it climbs one."},
    {"dim_leds_percent", "Dim LEDs", "%", ConditionGroup::floor, 0, 100,
     &Condition::dim_leds_percent, "Share of the LEDs that are dim."},
    {"dim_level_percent", "Dim LEDs give", "%", ConditionGroup::floor, 0, 100,
     &Condition::dim_level_percent, "Light of a dim LED, beside that of a good one."},
    {"dead_leds_percent", "Dead LEDs", "%", ConditionGroup::floor, 0, 50,
     &Condition::dead_leds_percent, "Share of the navigation LEDs that give no light."},
    {"ambient_counts", "Room light", "counts", ConditionGroup::floor, 0, 700,
     &Condition::ambient_counts, "What a sensor reads away from any LED. It saturates at 1,023."},
});

}  // namespace rally
