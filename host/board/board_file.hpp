// Board files: our JSON, Tiled maps and RoboRuckus boards. Bad input throws
// std::invalid_argument, with a message that names the file, the place and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "host/board/board.hpp"

namespace rally {

// Reads and checks a file in any of the formats, or the shipped board of that name. Checkpoints
// given here replace the file's.
Board load_board(const std::string& file_or_name, const std::vector<Point>& checkpoints = {});

enum class BoardSource { own_file, foreign_file, shipped };

struct UncheckedBoard {
  Board board;
  BoardSource source = BoardSource::own_file;
};

// Also reads a board with faults as a whole, such as a portal without its twin.
UncheckedBoard load_unchecked_board(const std::string& file_or_name);

// Writes our JSON, replacing `file` atomically.
void save_board(const Board& board, const std::filesystem::path& file);

std::vector<std::string> shipped_boards();

}  // namespace rally
