// Writes our own board format, one element a line, so that files are easy to edit and compare.
#pragma once

#include <string>

#include "host/board/board.hpp"

namespace rally {

// Coordinates are counted from the board's south-west corner, wherever that lies.
std::string board_as_json(const Board& board);

}  // namespace rally
