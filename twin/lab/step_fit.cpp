#include "twin/lab/step_fit.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "host/files/input.hpp"
#include "twin/world/dimensions.hpp"

namespace rally {
namespace {

using Moves = std::vector<MeasuredMove>;

constexpr int fewest_straight = 15;
constexpr int fewest_turns = 10;
constexpr int thirds_per_field = 3;

// A move is left out if it is further from the fit than this many times the median move: about 4.4
// standard deviations of normal errors.
constexpr double outlier_medians = 6.5;

// Whole steps alone scatter a little, even if no two reports differ.
constexpr double rounding_variance = 1.0 / 12;

int drive_stretches(const MeasuredMove& move) {
  return thirds_per_field * std::abs(move.fields);
}

// Each third of a field and each quarter turn adds a heading error of its own.
int heading_stretches(const MeasuredMove& move) {
  return drive_stretches(move) + move.quarters_turned;
}

// A robot in units of its own steps.
struct StepModel {
  double steps_per_field = dimension::steps_per_field;
  double steps_per_turn = dimension::steps_per_turn;
  double skew = 0;  // by which the right wheel is larger than the mean, as a share

  [[nodiscard]] double travel(const MeasuredMove& move) const {
    return move.travel_steps + skew * move.spin_steps;
  }

  // Both are in steps, and scaled to a single stretch.
  [[nodiscard]] double distance_error(const MeasuredMove& move) const {
    return (travel(move) - move.fields * steps_per_field) / std::sqrt(drive_stretches(move));
  }

  [[nodiscard]] double heading_error(const MeasuredMove& move) const {
    return (move.spin_steps + skew * move.travel_steps - move.quarters * steps_per_turn) /
           std::sqrt(heading_stretches(move));
  }
};

// Weighted least squares, of `spin = steps_per_turn * quarters - skew * travel` and then of the
// straight moves' travel.
StepModel least_squares(const Moves& moves) {
  double turn_turn = 0;
  double turn_travel = 0;
  double travel_travel = 0;
  double turn_spin = 0;
  double travel_spin = 0;
  for (const MeasuredMove& move : moves) {
    const double weight = 1.0 / heading_stretches(move);
    turn_turn += weight * move.quarters * move.quarters;
    turn_travel += weight * move.quarters * move.travel_steps;
    travel_travel += weight * move.travel_steps * move.travel_steps;
    turn_spin += weight * move.quarters * move.spin_steps;
    travel_spin += weight * move.travel_steps * move.spin_steps;
  }
  const double determinant = turn_turn * travel_travel - turn_travel * turn_travel;
  StepModel model{
      .steps_per_turn = (turn_spin * travel_travel - travel_spin * turn_travel) / determinant,
      .skew = (turn_spin * turn_travel - travel_spin * turn_turn) / determinant};

  double steps = 0;
  int fields = 0;
  for (const MeasuredMove& move : moves) {
    if (move.is_straight()) {
      steps += std::abs(model.travel(move));
      fields += std::abs(move.fields);
    }
  }
  model.steps_per_field = steps / fields;
  return model;
}

struct Errors {
  std::vector<double> heading;
  std::vector<double> distance;
};

Errors errors_of(const Moves& moves, const StepModel& model) {
  Errors errors;
  for (const MeasuredMove& move : moves) {
    errors.heading.push_back(std::abs(model.heading_error(move)));
    if (move.is_straight()) {
      errors.distance.push_back(std::abs(model.distance_error(move)));
    }
  }
  return errors;
}

double outlier_limit(std::vector<double> errors) {
  const auto middle = errors.begin() + std::ssize(errors) / 2;
  std::nth_element(errors.begin(), middle, errors.end());
  return outlier_medians * std::max(*middle, 1.0);
}

void require_enough(const Moves& moves) {
  const auto straight = std::count_if(moves.begin(), moves.end(),
                                      [](const MeasuredMove& move) { return move.is_straight(); });
  const auto turns = std::count_if(moves.begin(), moves.end(),
                                   [](const MeasuredMove& move) { return move.fields == 0; });
  if (straight < fewest_straight || turns < fewest_turns) {
    refuse(
        "too few sound moves: {} straight and {} turns, where at least {} and {} are needed; "
        "record about 200 moves",
        straight, turns, fewest_straight, fewest_turns);
  }
}

// A stalled motor, a hand or the wrong LED makes an error far beyond the rest. The first fit is
// pulled by the worst of these and hides the lesser ones, hence the rounds.
void drop_outliers(Moves& moves) {
  std::size_t dropped = 0;
  do {
    require_enough(moves);
    const StepModel model = least_squares(moves);
    const Errors errors = errors_of(moves, model);
    const double heading_limit = outlier_limit(errors.heading);
    const double distance_limit = outlier_limit(errors.distance);
    dropped = std::erase_if(moves, [&](const MeasuredMove& move) {
      return std::abs(model.heading_error(move)) > heading_limit ||
             (move.is_straight() && std::abs(model.distance_error(move)) > distance_limit);
    });
  } while (dropped > 0);
}

// The square of the bound of uniform errors, which is three times their variance.
double scatter(const std::vector<double>& errors, int fitted_numbers, double unit_per_step) {
  double squares = 0;
  for (const double error : errors) {
    squares += error * error;
  }
  const double variance = squares / static_cast<double>(std::ssize(errors) - fitted_numbers);
  return 3 * std::max(variance, rounding_variance) * unit_per_step * unit_per_step;
}

using Figures = std::array<double, StepFit::figure_count>;

Figures log_figures(const Moves& moves) {
  const StepModel model = least_squares(moves);
  const Errors errors = errors_of(moves, model);
  const double step_mm = dimension::field_mm / model.steps_per_field;
  const double wheel_mm = dimension::wheel_diameter_mm * step_mm / dimension::step_mm;
  Figures figures{wheel_mm * (1 - model.skew),
                  wheel_mm * (1 + model.skew),
                  wheel_mm,
                  model.steps_per_turn * step_mm * 4 / std::numbers::pi,
                  scatter(errors.heading, 2, 90 / model.steps_per_turn),
                  scatter(errors.distance, 1, step_mm)};
  for (double& figure : figures) {
    figure = std::log(figure);
  }
  // Reports that no robot makes, such as of turns without steps.
  if (!std::all_of(figures.begin(), figures.end(), [](double log) { return std::isfinite(log); })) {
    refuse("the reported steps fit no robot, or one kind of move is bunched in a short stretch");
  }
  return figures;
}

}  // namespace

// A robot may reverse as it is or by turning about twice, each time either way. Its steps show
// which.
MeasuredMove::MeasuredMove(Motion motion, const MoveReport& report)
    : travel_steps((report.left_steps + report.right_steps) / 2.0),
      spin_steps((report.right_steps - report.left_steps) / 2.0),
      fields(travel_steps < 0 ? -motion.fields : motion.fields) {
  const int ordered = quarters_between(motion.heading_after(Direction::north), Direction::north);
  const double whole_turns = (spin_steps / dimension::steps_per_turn - ordered) / 4;
  quarters = ordered + 4 * static_cast<int>(std::lround(whole_turns));
  const bool turned_to_reverse = motion.kind == MotionKind::back && fields > 0;
  quarters_turned = turned_to_reverse ? 4 : std::abs(quarters);
}

// The error with which a move ends is the one with which the next begins, so the jackknife leaves
// out stretches and not single moves.
StepFit fit_steps(Moves moves) {
  drop_outliers(moves);
  const Figures whole = log_figures(moves);
  StepFit fit{.moves_used = static_cast<int>(moves.size())};
  for (int stretch = 0; stretch < fit_stretches; ++stretch) {
    Moves rest = moves;
    rest.erase(rest.begin() + std::ssize(moves) * stretch / fit_stretches,
               rest.begin() + std::ssize(moves) * (stretch + 1) / fit_stretches);
    const Figures without = log_figures(rest);
    for (std::size_t figure = 0; figure < whole.size(); ++figure) {
      const double shift = without[figure] - whole[figure];
      fit.figures[figure].value = whole[figure];
      fit.figures[figure].variance += shift * shift * (fit_stretches - 1) / fit_stretches;
    }
  }
  return fit;
}

}  // namespace rally
