// The standard drive, by which corrections and parameters are compared: runs of 50 random moves,
// each run with a newly drawn robot that starts centred. A run is played on a whole twin, with the
// robot's and the tiles' firmware.
#pragma once

#include <cstdint>
#include <vector>

#include "firmware/protocol/motion.hpp"
#include "firmware/protocol/parameters.hpp"
#include "twin/world/chassis.hpp"
#include "twin/world/condition.hpp"

namespace rally {

inline constexpr int moves_per_run = 50;

struct DriveOptions {
  Condition condition = typical_condition;
  Parameters parameters;
  std::uint64_t seed = 1;
  int moves = 1000;
};

struct DrivenMove {
  Motion motion;
  MoveReport report;
  MoveOutcome outcome;
  std::int64_t duration_us = 0;
  std::int64_t motor_steps = 0;
};

struct DriveSummary {
  int moves = 0;
  int strays = 0;
  int lost = 0;           // moves on which the robot found no light and gave up
  double time_ratio = 0;  // to the nominal steps of the same moves at 800 a second
  double position_p95_mm = 0;
  double heading_p95_deg = 0;
  std::int64_t motor_steps = 0;
};

// Runs are numbered from 0 and do not depend on each other. The last one may be short. A robot
// that has strayed or is lost is put back on the centre.
std::vector<DrivenMove> drive_run(const DriveOptions& options, int run);

// On this thread.
std::vector<DrivenMove> drive_all_runs(const DriveOptions& options);

// One tick of the steering: where the robot was, what it read, and what it did then.
struct TraceSample {
  std::int32_t time_us = 0;  // since the move began
  float x_mm = 0;
  float y_mm = 0;
  float heading_rad = 0;
  Light light;
};

struct TracedMove {
  Trip trip;  // its fields are lit, with all their LEDs
  DrivenMove move;
  std::vector<TraceSample> samples;
};

// The very run that `drive_run` drives, with every tick.
std::vector<TracedMove> trace_run(const DriveOptions& options, int run);

// Its nominal steps at 800 a second.
double bare_time_us(Motion motion);

// A move that was given up counts as twice its bare time at least, or giving up would be the
// fastest way to drive.
double counted_time_us(const DrivenMove& move);

DriveSummary summarise(const std::vector<DrivenMove>& moves);

// Exact, where `DriveTally` takes a fixed amount of memory and gives intervals.
DriveSummary standard_drive(const DriveOptions& options);

}  // namespace rally
