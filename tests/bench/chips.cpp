// The shipped images on emulated chips, and the optical link's bit engines.
#include <sys/resource.h>

#include <stdexcept>

#include "../firmware/light_bench.hpp"
#include "host/board/board_file.hpp"
#include "tests/bench/bench.hpp"
#include "twin/lab/chip_link.hpp"

namespace rally {
namespace {

// With the programs that this one has started, once they have ended.
double all_cpu_seconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return cpu_seconds() + static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

Measurement measure_chips_speed() {
  const double start_s = all_cpu_seconds();
  auto session = open_chip_session({.board = TwinSpec{load_board("foundry")},
                                    .match = MatchSettings{.round_limit = 2},
                                    .paced = false})
                     .session;
  while (!session->client().finished()) {
    session->step(session->now() + std::chrono::seconds(1));
  }
  const double board_s = std::chrono::duration<double>(session->now()).count();
  session.reset();
  return {.ours = board_s / (all_cpu_seconds() - start_s),
          .unit = "x real time",
          .more_is_better = true};
}

// The four frames of a move, one after the other, with their handshakes.
Measurement measure_optical_link() {
  using Kind = OpticalFrame::Kind;
  LightBench bench(1, {.robot_clock = 1.001, .jitter_us = 10});
  bench.set_lit(true);
  const std::int64_t start_us = bench.now_us;
  std::size_t bytes = 0;
  while (bytes < 2048) {
    for (const Kind kind : {Kind::move, Kind::moving, Kind::greeting, Kind::thanks}) {
      const OpticalBytes frame = encode_optical({.kind = kind});
      if (!bench.carry(frame, kind < Kind::moving)) {
        throw std::runtime_error("the optical link has lost a frame");
      }
      bytes += frame.view().size();
    }
  }
  return {.ours = static_cast<double>(bytes) * 1e6 / static_cast<double>(bench.now_us - start_us),
          .unit = "bytes/s",
          .more_is_better = true};
}

const Benchmark chips_speed("chips_speed", measure_chips_speed);
const Benchmark optical_link("optical_link", measure_optical_link);

}  // namespace
}  // namespace rally
