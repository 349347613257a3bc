// Drives many runs on many cores, and gathers their statistics in a fixed amount of memory.
#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "twin/lab/drive_statistics.hpp"
#include "twin/lab/standard_drive.hpp"

namespace rally {

using DrivenRun = std::vector<DrivenMove>;

// The robot needs a hand after it.
inline bool failed(const DrivenMove& move) {
  return move.outcome.strayed || move.report.lost;
}

constexpr int runs_for(int moves) {
  return (moves + moves_per_run - 1) / moves_per_run;
}

// The ratio of two sums over `count` independent parts.
struct RatioOfSums {
  double top = 0;
  double bottom = 0;
  double top_squares = 0;
  double products = 0;
  double bottom_squares = 0;

  void add(double part_top, double part_bottom);
  [[nodiscard]] double variance(int count) const;
  [[nodiscard]] Measured as_mean(int count) const;
  [[nodiscard]] Measured as_share(int count) const;
};

// Runs are independent of each other and their moves are not, so every interval follows from how
// much the runs differ.
class DriveTally {
 public:
  void add(const DrivenRun& run);

  [[nodiscard]] int runs() const { return runs_; }
  [[nodiscard]] int moves() const { return moves_; }

  // Percentiles are exact to 1 %. From a single run, the time ratio has no upper bound.
  [[nodiscard]] DriveStatistics statistics() const;

 private:
  class Histogram {
   public:
    void add(const DrivenRun& run, double MoveOutcome::*error);
    [[nodiscard]] Measured percentile_95(int runs, int moves) const;

   private:
    struct Bin {
      int count = 0;
      // Summed from the top bin down to this one, it gives the sum over the runs of the square of
      // each one's count in those bins.
      std::int64_t squares = 0;
    };

    [[nodiscard]] double exceeded_by(double moves) const;

    std::vector<Bin> bins_;
  };

  int runs_ = 0;
  int moves_ = 0;
  int lost_ = 0;
  std::int64_t motor_steps_ = 0;
  RatioOfSums strays_;
  RatioOfSums failures_;
  RatioOfSums time_;
  Histogram positions_;
  Histogram headings_;
};

// Drives the runs of `options` from `first_run` on, until a stop is requested or `take` returns
// false. It gets them in their order, on the calling thread, whatever the number of threads.
void drive_runs(const DriveOptions& options, int first_run, int threads,
                const std::stop_token& stop, const std::function<bool(const DrivenRun&)>& take);

// All of them, or those before a stop. `report` gets the number of moves so far.
DriveTally tally_drive(
    const DriveOptions& options, int threads, const std::stop_token& stop = {},
    const std::function<void(int)>& report = [](int /*moves*/) {});

}  // namespace rally
