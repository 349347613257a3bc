// Drives every value of one parameter, or every pair of two, in the background: for a curve or a
// heat map. It goes from coarse to fine, with the same seeds at every point.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "twin/lab/drive_statistics.hpp"
#include "twin/lab/standard_drive.hpp"

namespace rally {

struct SweepAxis {
  Parameter parameter{};
  std::vector<int> values;  // rising
};

// At most `count` values, evenly spaced over the whole range. 25 suit a curve, and 13 a heat map.
SweepAxis whole_range(Parameter parameter, int count);

// The same over a part of it. `from` is less than `to`.
SweepAxis even_range(Parameter parameter, int from, int to, int count);

struct SweepRequest {
  // The other parameters, the condition and the seed. Each point is refined up to `base.moves`.
  DriveOptions base;
  SweepAxis columns;
  std::optional<SweepAxis> rows;  // none for a curve, which has one row
};

// Throws std::invalid_argument if an axis is empty or out of range, or both are the same parameter.
void check_sweep(const SweepRequest& request);

// Points are numbered row by row.
int point_count(const SweepRequest& request);
DriveOptions options_at(const SweepRequest& request, int point);

struct SweepResult {
  SweepRequest request;
  std::vector<DriveStatistics> points;  // row by row; `moves` is 0 where none has been driven yet
  double progress = 0;                  // from 0 to 1
  bool complete = false;

  [[nodiscard]] const DriveStatistics& at(int column, int row = 0) const;

  // The point itself if it has been driven, or else the nearest that has: a coarse picture without
  // holes. Its `moves` is 0 if none has.
  [[nodiscard]] const DriveStatistics& nearest(int column, int row = 0) const;
};

class ParameterSweep {
 public:
  // Starts at once, at low priority; 0 threads are as many as there are cores. Throws as
  // `check_sweep` does.
  explicit ParameterSweep(const SweepRequest& request, int threads = 0);

  // Cancels the sweep. It waits only for the runs under way, which take a few milliseconds.
  ~ParameterSweep();
  ParameterSweep(const ParameterSweep&) = delete;
  ParameterSweep& operator=(const ParameterSweep&) = delete;

  // Never null, and never waits for the drive.
  [[nodiscard]] std::shared_ptr<const SweepResult> latest() const;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

}  // namespace rally
