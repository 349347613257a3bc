#include "host/board/board_file.hpp"

#include "host/board/json_board.hpp"
#include "host/board/json_board_writer.hpp"
#include "host/board/roboruckus.hpp"
#include "host/board/tiled_map.hpp"
#include "host/files/input.hpp"
#include "host/files/replace_file.hpp"
#include "host/files/shipped_files.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

ShippedFiles board_files() {
  return {.kind = "board", .extension = ".json"};
}

std::pair<BoardDraft, BoardSource> read_draft(const std::string& file_or_name) {
  const fs::path file = board_files().locate(file_or_name, shipped_boards());
  const std::string text = read_input(file);
  const std::string name = file.stem();
  if (trimmed(text).starts_with('<')) {
    return {read_tiled_map(text, name), BoardSource::foreign_file};
  }
  const JsonValue root = JsonValue::parse(text);
  if (is_roboruckus(root)) {
    return {read_roboruckus(root, name), BoardSource::foreign_file};
  }
  return {read_json_board(root, name),
          file == file_or_name ? BoardSource::own_file : BoardSource::shipped};
}

}  // namespace

Board load_board(const std::string& file_or_name, const std::vector<Point>& checkpoints) {
  return within(file_or_name, [&] {
    BoardDraft draft = read_draft(file_or_name).first;
    if (!checkpoints.empty()) {
      draft.replace_checkpoints(checkpoints);
    }
    return draft.finish();
  });
}

UncheckedBoard load_unchecked_board(const std::string& file_or_name) {
  return within(file_or_name, [&] {
    const auto [draft, source] = read_draft(file_or_name);
    return UncheckedBoard{draft.unchecked(), source};
  });
}

void save_board(const Board& board, const fs::path& file) {
  replace_file(file, board_as_json(board));
}

std::vector<std::string> shipped_boards() {
  return board_files().names();
}

}  // namespace rally
