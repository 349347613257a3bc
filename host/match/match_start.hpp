// The settings of a match, and how its robots begin.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "firmware/rules/jobs.hpp"
#include "host/board/board.hpp"

namespace rally {

inline constexpr int max_round_limit = 60'000;

struct MatchSettings {
  std::vector<std::string> seats{4, "planner"};  // who plays each
  std::uint64_t seed = 1;
  int round_limit = 200;
};

// Every robot waits, with its dock or else checkpoint 1 as its archive. Throws
// std::invalid_argument if `seats` robots cannot race on this board.
GameState starting_state(const Board& board, int seats);

}  // namespace rally
