#include "twin/lab/tune_guide.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "twin/lab/parallel.hpp"

namespace rally {
namespace {

constexpr int glance_moves = 300;
constexpr std::size_t hard_runs_per_screening = 8;

// Ten times the target's risk costs as much as 40 % more time. Below the target, a tenth of the
// risk is still worth 1 % of it, down to `least_risk` of the target.
constexpr double excess_weight = 0.15;
constexpr double margin_weight = 0.0045;
constexpr double least_risk = 0.01;

}  // namespace

DriveOptions drive_for(const TuneRequest& request, TuneStage stage, const Parameters& parameters,
                       double moves) {
  return {.condition = request.condition,
          .parameters = parameters,
          .seed = scramble(scramble(request.seed) + 1 + static_cast<unsigned>(stage)),
          .moves = runs_for(static_cast<int>(std::ceil(moves))) * moves_per_run};
}

double extrapolated_strays(std::vector<double> widest_mm) {
  const auto tail_count = std::ssize(widest_mm) / 50;
  if (tail_count == 0) {
    return 0;
  }
  const auto edge = widest_mm.begin() + tail_count;
  std::partial_sort(widest_mm.begin(), edge + 1, widest_mm.end(), std::greater());
  const double excess_mm =
      std::accumulate(widest_mm.begin(), edge, 0.0) / static_cast<double>(tail_count) - *edge;
  const double room_mm = dimension::stray_mm - *edge;
  const double tail = static_cast<double>(tail_count) / static_cast<double>(widest_mm.size());
  return room_mm > 0 ? tail * std::exp(-room_mm / std::max(excess_mm, 1e-6)) : tail;
}

TuneGuide::TuneGuide(const TuneRequest& request)
    : request_(request),
      sample_moves_(
          static_cast<int>(std::max(2000 * std::sqrt(request.effort), 1.0 * glance_moves))),
      target_risk_(request.budget / 3) {}

double TuneGuide::cost(const Parameters& parameters, double to_beat, const std::stop_token& stop) {
  Sample sample;
  extend(sample, parameters, glance_moves, stop);
  const DriveStatistics glance = sample.tally.statistics();
  const double at_best =
      cost_of(glance.time_ratio.value * time_per_glance_, glance.failure_rate.value);
  if (at_best > to_beat + 0.005) {
    return at_best;
  }
  extend(sample, parameters, sample_moves_, stop);
  const DriveStatistics seen = sample.tally.statistics();
  const double risk = std::max(seen.failure_rate.value, extrapolated_strays(sample.widest_mm));
  if (const double so_far = cost_of(seen.time_ratio.value, risk); so_far > to_beat) {
    return so_far;
  }
  const double cost = cost_of(seen.time_ratio.value, risk + hard_run_risk(parameters, stop));
  if (cost < to_beat) {
    time_per_glance_ = seen.time_ratio.value / glance.time_ratio.value;
  }
  return cost;
}

void TuneGuide::trust(const Parameters& parameters, const std::stop_token& stop) {
  Sample sample;
  extend(sample, parameters, sample_moves_, stop);
  target_risk_ = std::max(target_risk_, extrapolated_strays(sample.widest_mm));
}

void TuneGuide::remember(std::vector<int> failed_runs, double failure_rate) {
  failed_runs.resize(std::min(failed_runs.size(), hard_runs_per_screening));
  for (const int run : failed_runs) {
    hard_runs_.push_back({run, failure_rate / static_cast<double>(failed_runs.size())});
  }
}

void TuneGuide::extend(Sample& sample, const Parameters& parameters, int moves,
                       const std::stop_token& stop) {
  const DriveOptions options = drive_for(request_, TuneStage::search, parameters, moves);
  drive_runs(options, sample.tally.runs(), request_.threads, stop, [&](const DrivenRun& run) {
    sample.tally.add(run);
    for (const DrivenMove& move : run) {
      // How far a robot goes once it has failed says nothing about the near misses.
      sample.widest_mm.push_back(failed(move) ? dimension::stray_mm : move.outcome.widest_mm);
    }
    moves_driven_ += moves_per_run;
    return true;
  });
}

double TuneGuide::hard_run_risk(const Parameters& parameters, const std::stop_token& stop) {
  std::vector<double> risks(hard_runs_.size());
  const auto drive = [&](int number) {
    const HardRun& hard = hard_runs_[number];
    const double moves = (hard.run + 1.0) * moves_per_run;
    const DrivenRun run =
        drive_run(drive_for(request_, TuneStage::screen, parameters, moves), hard.run);
    risks[number] = std::any_of(run.begin(), run.end(), failed) ? hard.failure_rate : 0;
  };
  moves_driven_ +=
      moves_per_run * parallel_for(static_cast<int>(risks.size()), request_.threads, drive, stop);
  return std::accumulate(risks.begin(), risks.end(), 0.0);
}

double TuneGuide::cost_of(double time_ratio, double risk) const {
  const double excess = std::log(std::max(risk / target_risk_, least_risk));
  return std::log(time_ratio) + excess * (excess > 0 ? excess_weight : margin_weight);
}

}  // namespace rally
