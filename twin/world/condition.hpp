// How imperfect the twin's robots are. The figures are assumptions, not measurements of hardware.
#pragma once

#include <array>
#include <string_view>

namespace rally {

struct Condition {
  std::string_view name;
  // Standard deviations of what is drawn once for each robot.
  double wheel_sd = 0;  // as a share of the diameter
  double base_sd = 0;   // as a share of the wheel base
  double sensor_offset_sd_mm = 0;
  double gain_sd = 0;
  // Bounds of what is drawn for each third of a field and each quarter turn.
  double heading_bound_deg = 0;
  double distance_bound_mm = 0;
  double adc_noise_sd = 0;
};

inline constexpr Condition ideal_condition{"ideal"};
inline constexpr Condition typical_condition{"typical", 0.005, 0.01, 0.1, 0.05, 2, 0.4, 4};
inline constexpr Condition worst_condition{"worst", 0.01, 0.02, 0.2, 0.10, 5, 1, 8};

inline constexpr std::array conditions{ideal_condition, typical_condition, worst_condition};

}  // namespace rally
