// Works through one shard of a job on many threads. Each item goes to the file as soon as it is
// done, so a job that is cut off in any way goes on from there.
#pragma once

#include <optional>

#include "twin/lab/jobs/job_files.hpp"

namespace rally {

// Makes an item's line, or none if it gave up because the job was stopped. Each thread has its own.
using JobWorker = std::function<std::optional<std::string>(int item)>;

struct JobProgress {
  int done = 0;
  int resumed = 0;  // of those, found in the file
  int due = 0;      // in this shard
};

struct JobControl {
  std::string file;  // empty for none
  int threads = 0;   // 0 for all cores
  // Asked on any thread.
  std::function<bool()> stopped = [] { return false; };
  // Told before the first item and after each, on one thread at a time.
  std::function<void(const JobProgress&)> progress = [](const JobProgress& /*progress*/) {};
};

struct JobWork {
  JobHeader header;
  std::function<JobWorker()> make_worker;
  LineTaker take;  // gets the file's lines and then the new ones, on one thread at a time
  // Items are begun by this, and then by their numbers.
  std::function<int(int item)> batch = [](int /*item*/) { return 0; };
};

// Throws std::invalid_argument, and leaves the file as it is, if that holds anything but the same
// shard of the same job or another program is writing to it.
JobProgress run_job(const JobWork& work, const JobControl& control);

}  // namespace rally
