#include "host/board/board_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/board/data_folder.hpp"
#include "host/board/input.hpp"
#include "host/board/json_board.hpp"
#include "host/board/json_board_writer.hpp"
#include "host/board/replace_file.hpp"
#include "host/board/roboruckus.hpp"
#include "host/board/tiled_map.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

fs::path shipped_folder() {
  return data_folder() / "assets" / "boards";
}

// A user's file comes before a shipped board of the same name.
fs::path locate(const std::string& file_or_name) {
  std::error_code ignored;
  const fs::file_type type = fs::status(file_or_name, ignored).type();
  if (type != fs::file_type::not_found && type != fs::file_type::directory) {
    return file_or_name;
  }
  const std::vector<std::string> names = shipped_boards();
  const std::string name = plain_word(file_or_name);
  if (std::find(names.begin(), names.end(), name) == names.end()) {
    refuse("{}; give a board file or one of the shipped boards: {}",
           type == fs::file_type::directory ? "this is a folder" : "no such file",
           fmt::join(names, ", "));
  }
  return shipped_folder() / (name + ".json");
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
    BoardDraft draft = read_draft(locate(file_or_name));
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
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(shipped_folder())) {
    if (entry.path().extension() == ".json") {
      names.push_back(entry.path().stem());
    }
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace rally
