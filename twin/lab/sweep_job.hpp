// A parameter sweep as a job: point by point, in shards, and kept in a file.
#pragma once

#include <map>

#include "twin/lab/jobs/job_run.hpp"
#include "twin/lab/parameter_sweep.hpp"

namespace rally {

inline constexpr JobKind sweep_job{"sweep", "point", "points"};

// Its points are those that `ParameterSweep` ends with.
struct SweepPoints {
  JobHeader header;
  std::vector<SweepAxis> axes;            // one or two; the first changes fastest
  std::map<int, DriveStatistics> driven;  // by their numbers from 0

  // As a `LineTaker`.
  int take(std::string_view line);

  // One for each axis. In words, a choice has its name.
  [[nodiscard]] std::vector<int> values_at(int point) const;
  [[nodiscard]] std::vector<std::string> words_at(int point) const;

  // As the file of a sweep that was never split.
  [[nodiscard]] std::string merged_lines() const;
  [[nodiscard]] std::string csv() const;
  [[nodiscard]] std::string json() const;
};

// With none driven yet. Throws as `check_sweep` does.
SweepPoints points_of(const SweepRequest& request, Shard shard);

// The same, for the header of a file. Throws std::invalid_argument if that is damaged.
SweepPoints points_of(const JobHeader& header);

// Throws as `run_job` does.
JobProgress drive_points(const SweepRequest& request, SweepPoints& points,
                         const JobControl& control);

}  // namespace rally
