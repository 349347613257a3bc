#include "host/match/match_start.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace rally {
namespace {

std::uint8_t lives_for(const Board& board, int seats) {
  constexpr int crowd = 5;
  constexpr std::size_t large_board_fields = 720;
  return 3 + (seats >= crowd ? 1 : 0) + (board.field_points().size() >= large_board_fields ? 1 : 0);
}

void check_course(const Board& board, int seats) {
  const auto docks = static_cast<int>(board.docks().size());
  if (board.checkpoints().size() < (docks > 0 ? 1U : 2U)) {
    throw std::invalid_argument(
        "the board has too few checkpoints: a race needs one, or two if there are no docks to "
        "start from; add them to the board file, or give each as --checkpoint X,Y");
  }
  if (docks > 0 && docks < seats) {
    throw std::invalid_argument(fmt::format(
        "the board has {} docks, too few for {} seats; play with fewer seats or add docks", docks,
        seats));
  }
  const std::vector<Point> fields = board.field_points();
  const auto floor = std::count_if(fields.begin(), fields.end(),
                                   [&](Point at) { return board.field(at)->floor != Floor::pit; });
  if (floor < seats) {
    throw std::invalid_argument(
        fmt::format("the board has {} fields to stand on, too few for {} seats", floor, seats));
  }
}

}  // namespace

GameState starting_state(const Board& board, int seats) {
  check_course(board, seats);
  const std::vector<Point> docks = board.docks();
  GameState state;
  for (int seat = 0; seat < seats; ++seat) {
    const Point start = docks.empty() ? board.checkpoints().front() : docks[seat];
    state.robots[seat] = {.presence = Presence::waiting,
                          .at = start,
                          .lives = lives_for(board, seats),
                          .checkpoints = static_cast<std::uint8_t>(docks.empty() ? 1 : 0),
                          .archive = start};
  }
  return state;
}

}  // namespace rally
