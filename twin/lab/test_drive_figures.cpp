#include "twin/lab/test_drive_figures.hpp"

#include <fmt/core.h>

#include <cmath>

#include "twin/lab/drive_tally.hpp"

namespace rally {
namespace {

// A tuned robot may correct somewhat more, and a real one is never quite its twin.
constexpr double time_margin = 1.02;
constexpr double corrections_margin = 1.5;

TestDriveFigures::Mean mean_of(const RatioOfSums& sums, int count) {
  return {count > 0 ? sums.top / sums.bottom : 0, count > 1 ? std::sqrt(sums.variance(count)) : 0};
}

// By more than two standard errors.
bool exceeds(TestDriveFigures::Mean after, TestDriveFigures::Mean before, double factor) {
  return after.value - factor * before.value >
         2 * std::hypot(after.standard_error, factor * before.standard_error);
}

}  // namespace

TestDriveFigures figures_of(const std::vector<ReportedMove>& moves) {
  RatioOfSums time;
  RatioOfSums corrections;
  int arrived = 0;
  for (const ReportedMove& move : moves) {
    if (!move.report.lost) {
      ++arrived;
      time.add(move.report.duration_ms * 1000.0, bare_time_us(move.motion));
      corrections.add(move.report.corrected_steps, 1);
    }
  }
  const auto count = static_cast<int>(moves.size());
  return {count, count - arrived, mean_of(time, arrived), mean_of(corrections, arrived)};
}

std::string describe_figures(const TestDriveFigures& figures) {
  if (figures.lost == figures.moves) {
    return fmt::format("{} moves, lost on all of them", figures.moves);
  }
  return fmt::format("{} moves, {}, {:.2f} times the bare time and {:.1f} corrected steps a move",
                     figures.moves,
                     figures.lost == 0 ? "never lost" : fmt::format("lost on {}", figures.lost),
                     figures.time_ratio.value, figures.corrected_steps.value);
}

std::optional<std::string> how_it_got_worse(const TestDriveFigures& before,
                                            const TestDriveFigures& after, double allowed_time) {
  // Counts of rare events vary by their square root. So where there were none, one is too many.
  const double expected_lost = 1.0 * before.lost * after.moves / std::max(before.moves, 1);
  const double noise = 2 * std::sqrt(expected_lost);
  if (after.lost > expected_lost + noise) {
    return fmt::format("was lost on {} of {} moves, and before on {} of {}", after.lost,
                       after.moves, before.lost, before.moves);
  }
  if (after.lost < expected_lost - noise) {
    return std::nullopt;
  }
  if (exceeds(after.time_ratio, before.time_ratio, allowed_time * time_margin)) {
    return fmt::format("took {:.0f} % more time",
                       (after.time_ratio.value / before.time_ratio.value - 1) * 100);
  }
  if (exceeds(after.corrected_steps, before.corrected_steps, corrections_margin)) {
    return fmt::format("corrected {:.1f} steps a move, and before {:.1f}",
                       after.corrected_steps.value, before.corrected_steps.value);
  }
  return std::nullopt;
}

std::deque<Parameters> sets_to_measure_with(const Parameters& own) {
  const bool corrects = own[Parameter::correction] != static_cast<int>(Correction::none);
  Parameters defaults;
  if (corrects) {
    defaults.set(Parameter::correction, own[Parameter::correction]);
  }
  Parameters cautious;
  cautious.set(Parameter::correction, static_cast<int>(Correction::classic));
  cautious.set(Parameter::step_rate, info(Parameter::step_rate).initial / 2);
  cautious.set(Parameter::rate_jump, info(Parameter::rate_jump).initial / 2);
  cautious.set(Parameter::aim_span, info(Parameter::aim_span).maximum);
  cautious.set(Parameter::seek_span, info(Parameter::seek_span).maximum);
  std::deque sets{defaults, cautious};
  if (corrects && own != defaults) {
    sets.push_front(own);
  }
  return sets;
}

bool keeps_getting_lost(const TestDriveFigures& figures) {
  return figures.lost >= 3 && figures.lost * 20 >= figures.moves;
}

}  // namespace rally
