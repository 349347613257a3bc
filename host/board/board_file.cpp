#include "host/board/board_file.hpp"

#include "host/board/input.hpp"
#include "host/board/json_board.hpp"
#include "host/board/json_board_writer.hpp"
#include "host/board/replace_file.hpp"
#include "host/board/roboruckus.hpp"
#include "host/board/shipped_files.hpp"
#include "host/board/tiled_map.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

ShippedFiles board_files() {
  return {.kind = "board", .extension = ".json"};
}

BoardDraft read_draft(const fs::path& file) {
  const std::string text = read_input(file);
  const std::string name = file.stem();
  if (trimmed(text).starts_with('<')) {
    return read_tiled_map(text, name);
  }
  const JsonValue root = JsonValue::parse(text);
  return is_roboruckus(root) ? read_roboruckus(root, name) : read_json_board(root, name);
}

}  // namespace

Board load_board(const std::string& file_or_name, const std::vector<Point>& checkpoints) {
  return within(file_or_name, [&] {
    BoardDraft draft = read_draft(board_files().locate(file_or_name, shipped_boards()));
    if (!checkpoints.empty()) {
      draft.replace_checkpoints(checkpoints);
    }
    return draft.finish();
  });
}

void save_board(const Board& board, const fs::path& file) {
  replace_file(file, board_as_json(board));
}

std::vector<std::string> shipped_boards() {
  return board_files().names();
}

}  // namespace rally
