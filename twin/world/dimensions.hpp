// The sizes of the table and the robot as designed, and what follows from them.
#pragma once

#include <numbers>

namespace rally::dimension {

inline constexpr double field_mm = 50;
inline constexpr double led_spacing_mm = field_mm / 3;

inline constexpr double robot_radius_mm = 22.5;
inline constexpr double wheel_diameter_mm = 12.25;
inline constexpr double wheel_base_mm = 33.9;
inline constexpr double front_sensor_mm = led_spacing_mm;  // ahead of the centre

// A robot that is further than this from its line could touch a neighbour or a flag.
inline constexpr double stray_mm = 2.25;

inline constexpr double degree_rad = std::numbers::pi / 180;
inline constexpr double motor_step_deg = 18;
inline constexpr double gear_ratio = 30;
inline constexpr double step_mm = motor_step_deg * degree_rad / gear_ratio * wheel_diameter_mm / 2;

// The nearest whole numbers of steps.
inline constexpr int steps_per_field = 780;
inline constexpr int steps_per_turn = 415;

}  // namespace rally::dimension
