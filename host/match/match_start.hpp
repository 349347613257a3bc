// The settings of a match, and how its robots begin.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "firmware/rules/jobs.hpp"
#include "host/board/board.hpp"

namespace rally {

inline constexpr int max_round_limit = 60'000;

inline constexpr std::string_view human_seat = "human";

struct MatchSettings {
  std::vector<std::string> seats{4, "planner"};  // who plays each: `human_seat`, or a bot's name
  std::uint64_t seed = 1;
  int round_limit = 200;
  std::vector<std::string> names;  // of the first seats; an empty one leaves its colour's
  Variants variants;
  int starting_options = 0;  // option cards for each robot, as far as they last
  bool timer = false;        // the last player to program gets 30 s
  bool loop = false;         // with no people to vote, each match is followed by another

  [[nodiscard]] bool has_people() const;
};

// Throws std::invalid_argument if these cannot be played on any board.
void check_settings(const MatchSettings& settings);

// Every robot waits, with its dock or else checkpoint 1 as its archive. Throws
// std::invalid_argument if the match cannot be played on this board.
GameState starting_state(const Board& board, const MatchSettings& settings);

}  // namespace rally
