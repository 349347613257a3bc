// Whole matches of four planners on the twin: firmware, mesh, physics and host, on one thread.
#include "host/board/board_file.hpp"
#include "tests/bench/bench.hpp"
#include "twin/lab/open_session.hpp"

namespace rally {
namespace {

Measurement measure_match_speed() {
  constexpr double budget_s = 3;
  std::vector<Board> boards;
  for (const std::string& name : shipped_boards()) {
    boards.push_back(load_board(name));
  }
  const double start_s = cpu_seconds();
  int rounds = 0;
  for (std::uint64_t seed = 1; cpu_seconds() - start_s < budget_s; ++seed) {
    for (const Board& board : boards) {
      const auto session = open_session({.board = TwinSpec{board, {.seed = seed}},
                                         .match = MatchSettings{.seed = seed},
                                         .paced = false})
                               .session;
      while (!session->client().finished()) {
        session->step(session->now() + std::chrono::seconds(1));
      }
      rounds += session->summary().progress.round;
    }
  }
  return {.ours = rounds / (cpu_seconds() - start_s), .unit = "rounds/s", .more_is_better = true};
}

const Benchmark match_speed("match_speed", measure_match_speed);

}  // namespace
}  // namespace rally
