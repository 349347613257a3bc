#include "twin/lab/standard_drive.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

#include "twin/world/dimensions.hpp"

namespace rally {
namespace {

constexpr double bare_step_us = 1e6 / 800;

int bare_steps(Motion motion) {
  const int quarters = quarters_between(Direction::north, motion.heading_after(Direction::north));
  return motion.fields * dimension::steps_per_field +
         std::min(quarters, 4 - quarters) * dimension::steps_per_turn;
}

void light_trip(const Trip& trip, FieldLeds leds, FloorLights& lights) {
  for (int number = 0; number <= trip.motion.fields; ++number) {
    lights.set(trip.field(number), leds);
  }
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

Motion draw_standard_motion(Random& random) {
  const int percent = random.below(100);
  if (percent < 45) {
    return {MotionKind::forward, 1};
  }
  if (percent < 55) {
    return {MotionKind::forward, static_cast<std::uint8_t>(percent < 50 ? 2 : 3)};
  }
  if (percent < 65) {
    return {MotionKind::back, 1};
  }
  if (percent < 95) {
    return {percent < 80 ? MotionKind::left : MotionKind::right};
  }
  return {MotionKind::about};
}

DrivenMove drive_trip(const Trip& trip, const Parameters& parameters, Chassis& chassis,
                      FloorLights& lights) {
  const std::int64_t start_us = chassis.clock_us();
  const std::int64_t steps_before = chassis.motor_steps();
  Steering steering;
  steering.start(trip.motion, parameters);
  chassis.begin_move(trip.motion, start_us);
  light_trip(trip, every_led, lights);
  chassis.drive(steering, lights, std::numeric_limits<std::int64_t>::max());
  light_trip(trip, 0, lights);
  return {.motion = trip.motion,
          .report = steering.report(),
          .outcome = chassis.outcome(),
          .duration_us = chassis.clock_us() - start_us,
          .motor_steps = chassis.motor_steps() - steps_before};
}

std::vector<DrivenMove> drive_run(const DriveOptions& options, int run) {
  Random deal(options.seed, Concern::deal, run);
  FloorLights lights;
  Trip trip;
  Chassis chassis(options.condition, options.seed, run, trip.from, trip.heading);
  std::vector<DrivenMove> moves(std::clamp(options.moves - run * moves_per_run, 0, moves_per_run));
  for (DrivenMove& move : moves) {
    trip.motion = draw_standard_motion(deal);
    move = drive_trip(trip, options.parameters, chassis, lights);
    if (move.outcome.strayed || move.report.lost) {
      chassis.put_back();
    }
    trip = {.from = trip.destination(), .heading = trip.motion.heading_after(trip.heading)};
  }
  return moves;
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
    driven_us += static_cast<double>(move.duration_us);
    bare_us += bare_steps(move.motion) * bare_step_us;
  }
  summary.time_ratio = driven_us / bare_us;
  summary.position_p95_mm = percentile_95(moves, &MoveOutcome::position_error_mm);
  summary.heading_p95_deg = percentile_95(moves, &MoveOutcome::heading_error_deg);
  return summary;
}

DriveSummary standard_drive(const DriveOptions& options) {
  std::vector<DrivenMove> moves;
  for (int run = 0; std::ssize(moves) < options.moves; ++run) {
    const std::vector<DrivenMove> more = drive_run(options, run);
    moves.insert(moves.end(), more.begin(), more.end());
  }
  return summarise(moves);
}

}  // namespace rally
