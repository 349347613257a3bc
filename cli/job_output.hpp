// What `tournament` and `sweep` share on the command line: shards, progress, files and the end.
#pragma once

#include <chrono>

#include "cli/job_commands.hpp"
#include "cli/status_line.hpp"
#include "twin/lab/jobs/job_run.hpp"

namespace rally {

Shard chosen_shard(const JobOptions& options);

class JobOutput {
 public:
  using Text = std::function<std::string()>;

  // Throws std::invalid_argument if the CSV file cannot be made, or holds something else.
  JobOutput(const JobOptions& options, JobHeader header);

  // It heeds interrupts from now on, and shows progress with `remark` behind it.
  JobControl control(int threads, const Text& remark = {});

  // After a run, and before its results are printed.
  void save(const JobProgress& progress, const Text& csv);

  // After they have been. Throws if the run was stopped short.
  void conclude(const JobProgress& progress) const;

  // Saves what a report has merged. Throws if `gaps` has any, unless they are `allowed`.
  void conclude_report(const std::string& gaps, bool allowed, const Text& lines,
                       const Text& csv) const;

  // Throws std::invalid_argument if merged lines would replace something else.
  void check_merged_file() const;

 private:
  using Clock = std::chrono::steady_clock;

  void show(const JobProgress& progress, const Text& remark);

  JobHeader header_;
  std::string lines_file_;
  std::vector<std::string> csv_files_;
  StatusLine status_;
  Clock::time_point begun_;
  Clock::time_point shown_;
  Clock::time_point logged_;
};

}  // namespace rally
