// The figures by which a drive is judged, and their wording. Less is better in each.
#pragma once

#include <array>
#include <string>

#include "twin/lab/drive_statistics.hpp"

namespace rally {

struct DriveMeasure {
  const char* name;
  const char* unit;
  Measured DriveStatistics::*member;
  double scale;  // from the member to the unit
  int decimals;  // of a small value
  const char* help;

  [[nodiscard]] Measured of(const DriveStatistics& statistics) const;
  [[nodiscard]] std::string title() const;

  // "1.152", "1.148–1.156", "1.152 (1.148–1.156)".
  [[nodiscard]] std::string text(double value) const;
  [[nodiscard]] std::string interval_text(const DriveStatistics& statistics) const;
  [[nodiscard]] std::string full_text(const DriveStatistics& statistics) const;
};

inline constexpr std::array drive_measures{
    DriveMeasure{"Strays", "in 10,000", &DriveStatistics::stray_rate, 1e4, 1,
                 "Moves on which the robot came more than 2.25 mm off its line, and so could have "
                 "touched a neighbour."},
    DriveMeasure{"Time", "× bare drive", &DriveStatistics::time_ratio, 1, 3,
                 "Driving time over that of the same moves with no correction, at 800 steps a "
                 "second."},
    DriveMeasure{"Position p95", "mm", &DriveStatistics::position_p95_mm, 1, 2,
                 "95 % of the moves end at least this near to the field's centre."},
    DriveMeasure{"Heading p95", "degrees", &DriveStatistics::heading_p95_deg, 1, 2,
                 "95 % of the moves end at least this near to the right heading."},
    DriveMeasure{"Strayed or lost", "in 10,000", &DriveStatistics::failure_rate, 1e4, 1,
                 "Moves on which the robot strayed, or found no light and gave up."}};

// Two figures differ only if their intervals do not overlap.
enum class Comparison { alike, better, worse };
Comparison compared(const Measured& now, const Measured& before);

// "200,000".
std::string grouped_text(long long number);

}  // namespace rally
