// The figures of a standard drive as JSON, for commands and the files of sweeps.
#pragma once

#include <array>
#include <string>
#include <utility>

#include "twin/lab/drive_statistics.hpp"

namespace rally {

// Those with an interval, and their keys.
inline constexpr auto drive_figures =
    std::to_array<std::pair<const char*, Measured DriveStatistics::*>>({
        {"stray_rate", &DriveStatistics::stray_rate},
        {"failure_rate", &DriveStatistics::failure_rate},
        {"time_ratio", &DriveStatistics::time_ratio},
        {"position_p95_mm", &DriveStatistics::position_p95_mm},
        {"heading_p95_deg", &DriveStatistics::heading_p95_deg},
    });

// One line.
std::string drive_json(const DriveStatistics& statistics);

}  // namespace rally
