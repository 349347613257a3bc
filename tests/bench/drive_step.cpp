// Processor time for one motor step of the standard drive, with the firmware's tick, the motion,
// the noise and both light readings, beside that for one robot step in Enki.
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "tests/bench/bench.hpp"
#include "tests/bench/enki_squares.hpp"
#include "twin/lab/standard_drive.hpp"

namespace rally {
namespace {

// The two take turns of about 30 ms, so that both meet the same load on the machine.
constexpr int rounds = 41;
constexpr int moves_per_round = 1000;
constexpr int enki_steps_per_round = 100'000;

// `work` returns the number of steps that it took.
template <class Work>
double ns_per_step(Work work) {
  const double start_s = cpu_seconds();
  const std::int64_t steps = work();
  return (cpu_seconds() - start_s) * 1e9 / static_cast<double>(steps);
}

std::int64_t drive(Correction correction, std::uint64_t seed) {
  DriveOptions options{.condition = typical_condition, .seed = seed, .moves = moves_per_round};
  options.parameters.set(Parameter::correction, static_cast<int>(correction));
  const DriveSummary summary = standard_drive(options);
  if (summary.strays + summary.lost > 0) {
    throw std::runtime_error("a robot strayed on the standard drive, so its time is void");
  }
  return summary.motor_steps;
}

template <Correction correction>
Measurement measure() {
  EnkiSquares enki;
  std::vector<double> ours;
  std::vector<double> theirs;
  for (int round = 0; round < rounds; ++round) {
    ours.push_back(ns_per_step([round] { return drive(correction, round); }));
    theirs.push_back(ns_per_step([&enki] { return enki.step(enki_steps_per_round); }));
  }
  enki.check();
  return {.ours = median(ours), .unit = "ns/step", .peer = PeerFigure{"Enki", median(theirs)}};
}

const Benchmark drive_step("drive_step", measure<Correction::classic>);
const Benchmark drive_step_tracking("drive_step_tracking", measure<Correction::tracking>);

}  // namespace
}  // namespace rally
