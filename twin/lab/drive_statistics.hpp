// What a standard drive of any length says, and how sure it is.
#pragma once

#include <cstdint>

namespace rally {

// A measured value within its 95 % confidence interval.
struct Measured {
  double value = 0;
  double low = 0;
  double high = 0;

  friend constexpr bool operator==(const Measured&, const Measured&) = default;
};

// The moves of one run share a robot, so they say less than as many independent moves would. The
// intervals allow for that.
struct DriveStatistics {
  int moves = 0;
  int strays = 0;
  int lost = 0;  // moves on which the robot found no light and gave up
  std::int64_t motor_steps = 0;
  Measured stray_rate;    // strays a move
  Measured failure_rate;  // of moves that need a hand: the robot strayed, was lost, or both
  Measured time_ratio;    // to the bare drive
  Measured position_p95_mm;
  Measured heading_p95_deg;

  friend constexpr bool operator==(const DriveStatistics&, const DriveStatistics&) = default;
};

}  // namespace rally
