// What the search for parameters minimises. Strays are too rare to count in a short drive, so the
// guide reads their rate off the tail of the near misses, and drives again the runs that have
// caught out earlier sets.
#pragma once

#include <vector>

#include "twin/lab/auto_tune.hpp"
#include "twin/lab/drive_tally.hpp"

namespace rally {

// The choice among many flatters the winner, so each stage judges on seeds of its own.
enum class TuneStage : std::uint8_t { search, screen, confirm };

DriveOptions drive_for(const TuneRequest& request, TuneStage stage, const Parameters& parameters,
                       double moves);

// The share of moves that would stray if the widest 2 % of these fell off exponentially.
double extrapolated_strays(std::vector<double> widest_mm);

class TuneGuide {
 public:
  explicit TuneGuide(const TuneRequest& request);

  // About the logarithm of the time, plus a penalty for risk beyond the target. The same seeds
  // serve every call. A set that is plainly worse than `to_beat` is judged on fewer moves.
  double cost(const Parameters& parameters, double to_beat, const std::stop_token& stop);

  // Screening has found these within the budget, so their near misses are no cause for worry.
  void trust(const Parameters& parameters, const std::stop_token& stop);

  // Runs of the screening on which a set failed, and at what rate it did so.
  void remember(std::vector<int> failed_runs, double failure_rate);

  // All that it has driven: the measure of the search's work.
  [[nodiscard]] double moves_driven() const { return moves_driven_; }

 private:
  struct Sample {
    DriveTally tally;
    std::vector<double> widest_mm;
  };

  struct HardRun {
    int run = 0;
    double failure_rate = 0;  // that a failure on it stands for
  };

  void extend(Sample& sample, const Parameters& parameters, int moves, const std::stop_token& stop);
  double hard_run_risk(const Parameters& parameters, const std::stop_token& stop);
  [[nodiscard]] double cost_of(double time_ratio, double risk) const;

  const TuneRequest& request_;
  int sample_moves_;
  double target_risk_;
  std::vector<HardRun> hard_runs_;
  // The best set's time on all moves over that on the first few, so that the two compare.
  double time_per_glance_ = 1;
  double moves_driven_ = 0;
};

}  // namespace rally
