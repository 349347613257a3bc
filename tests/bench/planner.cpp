// The planner's time for one program, in whole matches of four on each shipped board.
#include <chrono>

#include "host/board/board_file.hpp"
#include "host/bots/course.hpp"
#include "host/match/game_master.hpp"
#include "host/match/paper_table.hpp"
#include "tests/bench/bench.hpp"

namespace rally {
namespace {

// The seats are people's, so that the planner can be asked from here.
void time_match(const std::shared_ptr<const Board>& board, std::uint64_t seed,
                std::vector<double>& times_ms) {
  GameMaster master(MatchSettings{.seats = {4, std::string(human_seat)}, .seed = seed});
  PaperTable table(board);
  const auto planner = make_bot("planner", std::make_shared<Course>(*board, Variants{}));
  Random random(seed, Concern::bot);
  while (table.state.progress.phase != Phase::finished) {
    if (const auto request = master.next(table.state, {})) {
      table.take(*request);
      continue;
    }
    for (const OwnSeat& own : master.own_seats()->own_seats()) {
      if (own.turn) {
        const auto start = std::chrono::steady_clock::now();
        const Choices choices = planner->choose(*own.turn, random);
        times_ms.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
        master.own_seats()->act(own.seat, seat_action::Confirm{own.turn->round, choices});
      }
    }
  }
}

Measurement measure_planner() {
  std::vector<double> times_ms;
  for (const std::string& name : shipped_boards()) {
    const auto board = std::make_shared<const Board>(load_board(name));
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      time_match(board, seed, times_ms);
    }
  }
  return {.ours = median(times_ms), .unit = "ms"};
}

const Benchmark planner("planner_choice", measure_planner);

}  // namespace
}  // namespace rally
