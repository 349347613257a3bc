// The conditions that a board must meet as a whole before tiles can play it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/board/board.hpp"

namespace rally {

struct BoardFinding {
  std::string words;  // the place, the cause and what to do
  std::optional<Point> at;
  bool is_fault = true;  // or else tiles can play the board, but a race on it would suffer
};

constexpr bool takes_socket(Floor floor) {
  return floor == Floor::plain || floor == Floor::repair || floor == Floor::repair2;
}

int sockets_on(const Board& board, TilePoint tile);

// A board without checkpoints has none.
std::vector<BoardFinding> faults_of(const Board& board);

// Throws std::invalid_argument for the first fault.
void check_board(const Board& board);

}  // namespace rally
