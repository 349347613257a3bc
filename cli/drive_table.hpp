// A drive's figures as lines of text.
#pragma once

#include <fmt/core.h>

#include "twin/lab/drive_statistics.hpp"

namespace rally {

inline void print_drive_table(const DriveStatistics& statistics) {
  const auto row = [](const char* name, const Measured& measured, double scale, const char* unit) {
    fmt::print("  {:<20} {:>9.3f} {:<16} (95 %: {:.3f} to {:.3f})\n", name, measured.value * scale,
               unit, measured.low * scale, measured.high * scale);
  };
  fmt::print("  {} moves, {} strayed, {} lost\n", statistics.moves, statistics.strays,
             statistics.lost);
  if (statistics.moves > 0) {
    row("Strays", statistics.stray_rate, 10'000, "in 10,000 moves");
    row("Time", statistics.time_ratio, 1, "x the bare drive");
    row("Position error, p95", statistics.position_p95_mm, 1, "mm");
    row("Heading error, p95", statistics.heading_p95_deg, 1, "degrees");
  }
}

}  // namespace rally
