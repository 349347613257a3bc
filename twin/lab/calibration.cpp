// Steps do not quite measure what they seem to: a correction weaves, parks and searches, and ends
// each move a little off. So a twin with known sizes and noise drives with the same firmware and
// parameters, and whatever the fit gets wrong about the twin is taken off the fit of the robot.
#include "twin/lab/calibration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "host/files/input.hpp"
#include "twin/lab/standard_drive.hpp"
#include "twin/lab/step_fit.hpp"

namespace rally {
namespace {

using enum StepFit::Figure;

// Student's t for 95 %.
constexpr double interval_errors = 2.093;
static_assert(fit_stretches - 1 == 19);

// The last rehearsal's own error is part of every interval; at 12 times the moves it adds 4 %.
constexpr int rough_rehearsal_moves = 300;
constexpr int rehearsal_factor = 12;
constexpr int most_rehearsal_moves = 30'000;
constexpr std::uint64_t rehearsal_seed = 0xca11b8a7e;

bool is_corrected(const Parameters& parameters) {
  return parameters[Parameter::correction] != static_cast<int>(Correction::none);
}

// `Move` is a reported one or a twin's.
template <class Move>
StepFit fit_moves(const std::vector<Move>& moves) {
  std::vector<MeasuredMove> measured;
  for (const Move& move : moves) {
    if (!move.report.lost && move.motion.kind != MotionKind::centre) {
      measured.emplace_back(move.motion, move.report);
    }
  }
  return fit_steps(measured);
}

// Those of the longest unbroken series.
Parameters usual_parameters(const std::vector<ReportedMove>& moves) {
  Parameters usual;
  std::ptrdiff_t longest = 0;
  for (auto first = moves.begin(); first != moves.end();) {
    const auto end = std::find_if(first, moves.end(), [&](const ReportedMove& move) {
      return move.parameters != first->parameters;
    });
    if (end - first > longest) {
      longest = end - first;
      usual = first->parameters;
    }
    first = end;
  }
  return usual;
}

// A twin, and what the fit makes of it.
struct Rehearsal {
  Condition twin;
  StepFit fit;
};

Rehearsal rehearse(const Condition& twin, const Parameters& parameters, int count) {
  const std::vector<DrivenMove> moves = drive_all_runs({twin, parameters, rehearsal_seed, count});
  return {twin, within("a twin like it gets lost under the assumed condition",
                       [&] { return fit_moves(moves); })};
}

// What the robot's figure is beside the twin's.
FittedValue ratio(const LogFigure& robot, const LogFigure& twin) {
  const double log = robot.value - twin.value;
  const double margin = interval_errors * std::sqrt(robot.variance + twin.variance);
  return {std::exp(log), std::exp(log - margin), std::exp(log + margin)};
}

// `calm` is the fit of a twin without driving noise: the scatter that sensing alone makes.
RobotCalibration compare(const StepFit& seen, const Rehearsal& like, const StepFit& calm) {
  const auto size = [&](StepFit::Figure figure, double twin_mm) {
    const FittedValue factor = ratio(seen.figures[figure], like.fit.figures[figure]);
    return FittedValue{twin_mm * factor.value, twin_mm * factor.low, twin_mm * factor.high};
  };
  const auto bound = [&](StepFit::Figure figure, double twin_bound) {
    const double twin_scatter = std::exp(like.fit.figures[figure].value);
    const double sensing = std::exp(calm.figures[figure].value);
    // Scatter grows at least as fast as the noise itself; chance can hide that where there is
    // little.
    const double gain = std::max(1.0, (twin_scatter - sensing) / (twin_bound * twin_bound + 1e-9));
    const auto at = [&](double factor) {
      return std::sqrt(std::max(0.0, twin_bound * twin_bound + twin_scatter * (factor - 1) / gain));
    };
    const FittedValue factor = ratio(seen.figures[figure], like.fit.figures[figure]);
    return FittedValue{at(factor.value), at(factor.low), at(factor.high)};
  };
  const Condition& twin = like.twin;
  return {.left_wheel_mm = size(left_wheel, twin.left_wheel_mm),
          .right_wheel_mm = size(right_wheel, twin.right_wheel_mm),
          .mean_wheel_mm = size(mean_wheel, (twin.left_wheel_mm + twin.right_wheel_mm) / 2),
          .wheel_base_mm = size(wheel_base, twin.wheel_base_mm),
          .heading_bound_deg = bound(heading_scatter, twin.heading_bound_deg),
          .distance_bound_mm = bound(distance_scatter, twin.distance_bound_mm)};
}

RobotCalibration at_face_value(const StepFit& seen) {
  const auto figure = [&](StepFit::Figure which) { return std::exp(seen.figures[which].value); };
  return {.left_wheel_mm = {figure(left_wheel)},
          .right_wheel_mm = {figure(right_wheel)},
          .wheel_base_mm = {figure(wheel_base)},
          .heading_bound_deg = {std::sqrt(figure(heading_scatter))},
          .distance_bound_mm = {std::sqrt(figure(distance_scatter))}};
}

RobotCalibration measure(const std::vector<ReportedMove>& moves, const Condition& assumed) {
  const StepFit seen = fit_moves(moves);
  const Parameters parameters = usual_parameters(moves);
  Condition twin = fitted_condition(at_face_value(seen), assumed);
  const Rehearsal rough = rehearse(twin, parameters, rough_rehearsal_moves);
  twin.heading_bound_deg = 0;
  twin.distance_bound_mm = 0;
  const StepFit calm = rehearse(twin, parameters, rough_rehearsal_moves).fit;

  twin = fitted_condition(compare(seen, rough, calm), assumed);
  const int count = std::min(rehearsal_factor * seen.moves_used, most_rehearsal_moves);
  RobotCalibration robot = compare(seen, rehearse(twin, parameters, count), calm);
  robot.moves_used = seen.moves_used;
  return robot;
}

int count_moves(const std::vector<ReportedMove>& moves, Seat seat) {
  return static_cast<int>(std::count_if(
      moves.begin(), moves.end(), [seat](const ReportedMove& move) { return move.seat == seat; }));
}

}  // namespace

RobotCalibration calibrate_robot(const std::vector<ReportedMove>& moves, Seat seat,
                                 const Condition& assumed) {
  std::vector<ReportedMove> corrected = moves;
  std::erase_if(corrected, [seat](const ReportedMove& move) {
    return move.seat != seat || !is_corrected(move.parameters);
  });
  const int id = seat + 1;
  const int count = count_moves(moves, seat);
  const auto blind = count - std::ssize(corrected);
  const std::string place =
      blind == 0 ? fmt::format("robot {}", id)
                 : fmt::format(
                       "robot {} drove {} of its {} moves with the correction `none`, which "
                       "measures nothing",
                       id, blind, count);
  RobotCalibration robot =
      within(place, [&] { return measure(corrected, condition_for_robot(assumed, id)); });
  robot.robot_id = id;
  robot.moves = count;
  return robot;
}

Calibration calibrate_robots(const std::vector<ReportedMove>& moves, const Condition& assumed) {
  if (moves.empty()) {
    refuse("no robot reported a move; record a match or a test drive of about 200 moves");
  }
  Calibration calibration;
  for (const Seat seat : all_seats) {
    try {
      if (count_moves(moves, seat) > 0) {
        calibration.robots.push_back(calibrate_robot(moves, seat, assumed));
      }
    } catch (const std::invalid_argument& error) {
      calibration.left_out.emplace_back(error.what());
    }
  }
  if (calibration.robots.empty()) {
    refuse("{}", fmt::join(calibration.left_out, "\n"));
  }
  return calibration;
}

Condition fitted_condition(const RobotCalibration& robot, const Condition& assumed) {
  Condition condition = condition_for_robot(assumed, robot.robot_id);
  condition.name = "fitted";
  condition.wheel_sd_percent = 0;
  condition.base_sd_percent = 0;
  for (const CalibratedNumber& number : calibrated_numbers) {
    if (number.member != nullptr) {
      // Four decimals are finer than any interval, and keep the file readable.
      condition.*number.member = std::round((robot.*number.value).value * 1e4) / 1e4;
    }
  }
  for (const ConditionInfo& number : condition_table) {
    condition.*number.member = std::clamp(condition.*number.member, number.minimum, number.maximum);
  }
  return condition;
}

Condition fitted_condition(const Calibration& calibration, const Condition& assumed) {
  if (calibration.robots.size() == 1) {
    return fitted_condition(calibration.robots.front(), assumed);
  }
  Condition condition = assumed;
  for (const RobotCalibration& robot : calibration.robots) {
    const Condition own = fitted_condition(robot, assumed);
    condition.name = own.name;
    std::erase_if(condition.overrides, [&](const Condition::Override& entry) {
      return entry.robot_id == robot.robot_id;
    });
    for (const ConditionInfo& number : condition_table) {
      if (own.*number.member != assumed.*number.member) {
        condition.overrides.push_back({robot.robot_id, number.member, own.*number.member});
      }
    }
  }
  return condition;
}

}  // namespace rally
