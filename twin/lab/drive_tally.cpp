#include "twin/lab/drive_tally.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "twin/lab/parallel.hpp"

namespace rally {
namespace {

constexpr double normal_975 = 1.959964;

// Bin 0 holds all below `least_error`, and each further bin is 1 % wide.
constexpr double least_error = 1e-3;
constexpr double bin_growth = 1.01;

int bin_of(double error) {
  return error < least_error
             ? 0
             : 1 + static_cast<int>(std::log(error / least_error) / std::log(bin_growth));
}

double bottom_of(int bin) {
  return bin == 0 ? 0 : least_error * std::pow(bin_growth, bin - 1);
}

// Student's t at 97.5 %, to within 1 % from one degree of freedom up.
double student_975(int freedom) {
  const double inverse = 1.0 / freedom;
  return normal_975 + 2.372 * inverse + 2.82 * std::pow(inverse, 2) + 2.56 * std::pow(inverse, 3) +
         3.0 * std::pow(inverse, 5);
}

Measured wilson_interval(double share, double trials) {
  const double pull = normal_975 * normal_975 / trials;
  const double middle = (share + pull / 2) / (1 + pull);
  const double half = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return {share, std::clamp(middle - half, 0.0, share), std::clamp(middle + half, share, 1.0)};
}

}  // namespace

void RatioOfSums::add(double part_top, double part_bottom) {
  top += part_top;
  bottom += part_bottom;
  top_squares += part_top * part_top;
  products += part_top * part_bottom;
  bottom_squares += part_bottom * part_bottom;
}

double RatioOfSums::variance(int count) const {
  const double ratio = top / bottom;
  const double residuals = top_squares - 2 * ratio * products + ratio * ratio * bottom_squares;
  return std::max(residuals, 0.0) / (bottom * bottom) * count / (count - 1);
}

Measured RatioOfSums::as_mean(int count) const {
  const double ratio = top / bottom;
  const double half = count < 2 ? std::numeric_limits<double>::infinity()
                                : student_975(count - 1) * std::sqrt(variance(count));
  return {ratio, std::max(ratio - half, 0.0), ratio + half};
}

// Wilson's interval, for as many independent moves as would vary as much as these do. Where none
// or all have strayed there is no variation to go by, and they count as independent.
Measured RatioOfSums::as_share(int count) const {
  const double share = top / bottom;
  if (count < 2) {
    return wilson_interval(share, 1);
  }
  const double spread = variance(count) * std::pow(student_975(count - 1) / normal_975, 2);
  const double trials = spread > 0 ? share * (1 - share) / spread : bottom;
  return wilson_interval(share, std::clamp(trials, 1.0, bottom));
}

void DriveTally::Histogram::add(const DrivenRun& run, double MoveOutcome::*error) {
  std::vector<int> places;
  places.reserve(run.size());
  for (const DrivenMove& move : run) {
    places.push_back(bin_of(move.outcome.*error));
  }
  std::sort(places.rbegin(), places.rend());
  bins_.resize(std::max<std::size_t>(bins_.size(), places.front() + 1));
  int odd_number = 1;  // the first n of them add up to n squared
  for (const int place : places) {
    ++bins_[place].count;
    bins_[place].squares += odd_number;
    odd_number += 2;
  }
}

double DriveTally::Histogram::exceeded_by(double moves) const {
  for (int bin = static_cast<int>(bins_.size()) - 1; bin >= 0; --bin) {
    const int count = bins_[bin].count;
    if (count > 0 && moves <= count) {
      return std::lerp(bottom_of(bin + 1), bottom_of(bin), moves / count);
    }
    moves -= count;
  }
  return 0;
}

// Woodruff's interval: that of the share of moves above the percentile, read off the histogram.
Measured DriveTally::Histogram::percentile_95(int runs, int moves) const {
  constexpr double tail = 0.05;
  const double run_moves = static_cast<double>(moves) / runs;
  RatioOfSums above{.bottom = static_cast<double>(moves), .bottom_squares = moves * run_moves};
  for (auto bin = bins_.rbegin(); above.top < tail * moves; ++bin) {
    above.top += bin->count;
    above.top_squares += static_cast<double>(bin->squares);
  }
  above.products = above.top * run_moves;
  const Measured share = above.as_share(runs);
  return {exceeded_by(tail * moves), exceeded_by((tail + share.high - share.value) * moves),
          exceeded_by(std::max(tail + share.low - share.value, 0.0) * moves)};
}

void DriveTally::add(const DrivenRun& run) {
  double driven_us = 0;
  double bare_us = 0;
  int strays = 0;
  int failures = 0;
  for (const DrivenMove& move : run) {
    driven_us += counted_time_us(move);
    bare_us += bare_time_us(move.motion);
    strays += static_cast<int>(move.outcome.strayed);
    failures += static_cast<int>(failed(move));
    lost_ += static_cast<int>(move.report.lost);
    motor_steps_ += move.motor_steps;
  }
  const auto moves = static_cast<int>(run.size());
  ++runs_;
  moves_ += moves;
  strays_.add(strays, moves);
  failures_.add(failures, moves);
  time_.add(driven_us, bare_us);
  positions_.add(run, &MoveOutcome::position_error_mm);
  headings_.add(run, &MoveOutcome::heading_error_deg);
}

DriveStatistics DriveTally::statistics() const {
  if (runs_ == 0) {
    return {};
  }
  return {.moves = moves_,
          .strays = static_cast<int>(strays_.top),
          .lost = lost_,
          .motor_steps = motor_steps_,
          .stray_rate = strays_.as_share(runs_),
          .failure_rate = failures_.as_share(runs_),
          .time_ratio = time_.as_mean(runs_),
          .position_p95_mm = positions_.percentile_95(runs_, moves_),
          .heading_p95_deg = headings_.percentile_95(runs_, moves_)};
}

void drive_runs(const DriveOptions& options, int first_run, int threads,
                const std::stop_token& stop, const std::function<bool(const DrivenRun&)>& take) {
  // Cores idle at the end of a batch, and what is left of one is wasted if `take` has had enough.
  constexpr int runs_per_thread = 16;
  const int batch = runs_per_thread * thread_count(threads);
  const int end = runs_for(options.moves);
  for (int first = first_run; first < end && !stop.stop_requested(); first += batch) {
    std::vector<DrivenRun> runs(std::min(batch, end - first));
    const auto drive = [&](int number) { runs[number] = drive_run(options, first + number); };
    runs.resize(parallel_for(static_cast<int>(runs.size()), threads, drive, stop));
    for (const DrivenRun& run : runs) {
      if (!take(run)) {
        return;
      }
    }
  }
}

DriveTally tally_drive(const DriveOptions& options, int threads, const std::stop_token& stop,
                       const std::function<void(int)>& report) {
  DriveTally tally;
  drive_runs(options, 0, threads, stop, [&](const DrivenRun& run) {
    tally.add(run);
    report(tally.moves());
    return true;
  });
  return tally;
}

}  // namespace rally
