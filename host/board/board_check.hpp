// The conditions that a board must meet as a whole before tiles can play it.
#pragma once

#include "host/board/board.hpp"

namespace rally {

// Throws std::invalid_argument for the first fault, with its place. A board without checkpoints
// passes.
void check_board(const Board& board);

}  // namespace rally
