// Plays whole matches on the forecast, checks after every request what must always hold, and
// counts what happened, so that a test can tell whether its matches showed anything.
#pragma once

#include <map>
#include <string>

#include "tests/twin/rules/referee.hpp"

namespace rally {

// No card exists twice, no two robots share a field, and damage and locks agree.
void expect_sound(const BoardState& state);

class MatchAudit {
 public:
  MatchAudit();

  // Returns the state at the end.
  BoardState play(const Board& board, const MatchSettings& settings);

  // The option cards that have not acted yet, and the other events that have not happened.
  [[nodiscard]] std::vector<std::string> missing() const;

  // A line for each event.
  [[nodiscard]] std::string tally() const;

 private:
  void check_deal(const Deal& deal, const Robots& robots, const Programs& last_round);
  void check_change(const Job& job, const Robot& before, const Robot& after);
  void check_end(const BoardState& state, const MatchSettings& settings);
  void count_options(const Job& job, const GameState& before, Forecast& forecast);
  void count(std::string_view event, bool happened = true);

  std::map<std::string, int, std::less<>> counts_;
};

}  // namespace rally
