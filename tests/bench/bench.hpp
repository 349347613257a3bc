// What a file needs to add a benchmark to `rallytwin_bench`:
//
//   const Benchmark drive_step("drive_step", measure_drive_step);
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace rally {

struct PeerFigure {
  std::string name;
  double theirs = 0;  // in our unit
};

struct Measurement {
  double ours = 0;
  std::string unit;
  std::optional<PeerFigure> peer;
  bool more_is_better = false;  // true of a rate, false of a time
};

// Making one at namespace scope registers it. `measure` throws if it cannot do its job.
struct Benchmark {
  Benchmark(const char* name, Measurement (*measure)());
};

double median(std::vector<double> values);

// Processor time that all threads of this process have used.
double cpu_seconds();

}  // namespace rally
