// Tournaments of four planners on the shipped boards, by the wall clock.
#include "host/board/board_file.hpp"
#include "tests/bench/bench.hpp"
#include "twin/lab/tournament/tournament_run.hpp"

namespace rally {
namespace {

struct Rates {
  double matches_per_s = 0;
  double rounds_per_s = 0;
};

Rates play(int matches, int threads, const std::optional<TournamentWorld>& world) {
  TournamentPlan plan{.entrants = entrants_for(MatchSettings{}.seats),
                      .table = 4,
                      .matches = matches,
                      .world = world};
  for (const std::string& name : shipped_boards()) {
    plan.boards.push_back({name, std::make_shared<const Board>(load_board(name))});
  }
  TournamentRun run(plan);
  const auto start = std::chrono::steady_clock::now();
  run.play({.threads = threads});
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  const auto rounds = static_cast<double>(standings_of(plan, run.results().matches).rounds);
  return {matches / time.count(), rounds / time.count()};
}

double twin_rounds_per_s(int threads) {
  return play(100, threads, TournamentWorld{typical_condition}).rounds_per_s;
}

Measurement measure_rules() {
  return {.ours = play(400, 1, {}).matches_per_s, .unit = "matches/s", .more_is_better = true};
}

Measurement measure_twin() {
  return {.ours = twin_rounds_per_s(1), .unit = "rounds/s", .more_is_better = true};
}

// The two take turns, so that a machine whose speed drifts favours neither.
Measurement measure_two_threads() {
  std::vector<double> one;
  std::vector<double> two;
  for (int turn = 0; turn < 3; ++turn) {
    one.push_back(twin_rounds_per_s(1));
    two.push_back(twin_rounds_per_s(2));
  }
  return {.ours = median(two),
          .unit = "rounds/s",
          .peer = PeerFigure{"one thread", median(one)},
          .more_is_better = true};
}

const Benchmark rules("tournament_rules", measure_rules);
const Benchmark twin("tournament_twin", measure_twin);
const Benchmark two_threads("tournament_twin_2", measure_two_threads);

}  // namespace
}  // namespace rally
