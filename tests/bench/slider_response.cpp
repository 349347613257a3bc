// From a slider's request to the figures of its first 1,000 moves, on all cores. Each request
// interrupts the refining of the one before.
#include <chrono>
#include <thread>

#include "tests/bench/bench.hpp"
#include "twin/lab/slider_bench.hpp"

namespace rally {
namespace {

Measurement measure_slider_response() {
  using Clock = std::chrono::steady_clock;
  SliderBench bench;
  DriveOptions options{.moves = resting_moves};
  const auto wait_for = [&](int moves) {
    for (auto result = bench.latest(); !result || result->statistics.moves < moves ||
                                       result->options.parameters != options.parameters;
         result = bench.latest()) {
      std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
  };
  std::vector<double> times_ms;
  for (int steps = 775; steps < 786; ++steps) {
    options.parameters.set(Parameter::steps_per_field, steps);
    const auto start = Clock::now();
    bench.request(options);
    wait_for(1000);
    times_ms.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    wait_for(1001);
  }
  return {.ours = median(times_ms), .unit = "ms"};
}

const Benchmark slider_response("slider_response", measure_slider_response);

}  // namespace
}  // namespace rally
