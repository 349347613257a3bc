#include "twin/lab/standard_drive.hpp"

#include <algorithm>
#include <cstddef>

#include "twin/world/dimensions.hpp"

namespace rally {
namespace {

constexpr double bare_step_us = 1e6 / 800;

int bare_steps(Motion motion) {
  const int quarters = quarters_between(Direction::north, motion.heading_after(Direction::north));
  return motion.fields * dimension::steps_per_field +
         std::min(quarters, 4 - quarters) * dimension::steps_per_turn;
}

// The least value that 95 % of the moves do not exceed.
double percentile_95(const std::vector<DrivenMove>& moves, double MoveOutcome::*error) {
  std::vector<double> values;
  values.reserve(moves.size());
  for (const DrivenMove& move : moves) {
    values.push_back(move.outcome.*error);
  }
  const auto place = values.end() - 1 - std::ssize(values) / 20;
  std::nth_element(values.begin(), place, values.end());
  return *place;
}

}  // namespace

double bare_time_us(Motion motion) {
  return bare_steps(motion) * bare_step_us;
}

double counted_time_us(const DrivenMove& move) {
  return std::max(static_cast<double>(move.duration_us),
                  move.report.lost ? 2 * bare_time_us(move.motion) : 0);
}

DriveSummary summarise(const std::vector<DrivenMove>& moves) {
  DriveSummary summary;
  if (moves.empty()) {
    return summary;
  }
  double driven_us = 0;
  double bare_us = 0;
  for (const DrivenMove& move : moves) {
    ++summary.moves;
    summary.strays += static_cast<int>(move.outcome.strayed);
    summary.lost += static_cast<int>(move.report.lost);
    summary.motor_steps += move.motor_steps;
    driven_us += counted_time_us(move);
    bare_us += bare_time_us(move.motion);
  }
  summary.time_ratio = driven_us / bare_us;
  summary.position_p95_mm = percentile_95(moves, &MoveOutcome::position_error_mm);
  summary.heading_p95_deg = percentile_95(moves, &MoveOutcome::heading_error_deg);
  return summary;
}

std::vector<DrivenMove> drive_all_runs(const DriveOptions& options) {
  std::vector<DrivenMove> moves;
  for (int run = 0; std::ssize(moves) < options.moves; ++run) {
    const std::vector<DrivenMove> more = drive_run(options, run);
    moves.insert(moves.end(), more.begin(), more.end());
  }
  return moves;
}

DriveSummary standard_drive(const DriveOptions& options) {
  return summarise(drive_all_runs(options));
}

}  // namespace rally
