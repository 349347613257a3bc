// Any file is refused as bad input, or is a board that survives being saved and read again.
#include <stdexcept>

#include "host/board/board_file.hpp"
#include "host/board/census.hpp"
#include "host/board/json_board_writer.hpp"
#include "tests/fuzz/memory_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rally;
  Board board;
  try {
    board = load_board(MemoryFile(data, size).path());
  } catch (const std::invalid_argument&) {
    return 0;
  }
  const std::string saved = board_as_json(board);
  const Board again = load_board(MemoryFile(saved.data(), saved.size()).path());
  if (take_census(again) != take_census(board) || again.field_points() != board.field_points()) {
    std::abort();
  }
  for (const Point at : board.field_points()) {
    if (*again.field(at) != *board.field(at)) {
      std::abort();
    }
  }
  return 0;
}
