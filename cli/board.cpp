#include <fmt/core.h>

#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/json_output.hpp"
#include "cli/session_run.hpp"
#include "cli/text_output.hpp"
#include "host/board/board_file.hpp"
#include "host/board/edit/board_document.hpp"
#include "host/board/generate/generator.hpp"
#include "host/board/reach.hpp"
#include "host/files/input.hpp"
#include "host/files/number_text.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

void print_census(const Board& board, bool json) {
  const Census census = take_census(board);
  if (json) {
    fmt::print("{}\n", census_json(census));
    return;
  }
  fmt::print("{}: {}x{} fields on {} tiles\n", printable(board.name), census.width, census.height,
             census.tiles);
  fmt::print("  pits {}, belts {}, express belts {}, gears {}, lasers {}, pushers {}\n",
             census.pits, census.belts, census.express, census.gears, census.lasers,
             census.pushers);
  fmt::print("  checkpoints {}, flag sockets {}, docks {}\n", census.checkpoints,
             board.sockets().size(), census.docks);
  if (census.checkpoints == 0) {
    fmt::print("To race on it, add checkpoints with --checkpoint X,Y.\n");
  }
}

}  // namespace

int run_board_check(const BoardOptions& options) {
  const Board board = chosen_board(options.board);
  print_census(board, options.json);
  if (!board.checkpoints().empty()) {
    for (const BoardFinding& finding : findings_of(board)) {
      fmt::print(stderr, "Warning: {}\n", finding.words);
    }
  }
  return exit_done;
}

int run_board_generate(const GenerateOptions& options) {
  BoardRecipe recipe = options.recipe;
  if (!options.size.empty()) {
    const auto size = number_pair(options.size, 'x');
    if (!size || size->first <= 0) {
      refuse("--size: '{}' is no size; give WxH in fields, such as 12x15", options.size);
    }
    std::tie(recipe.width, recipe.height) = *size;
  }
  const Board board = generate_board(recipe);
  save_board_file(board, options.out);
  print_census(board, options.json);
  if (!options.json) {
    fmt::print("Saved {}\n", options.out);
  }
  return exit_done;
}

int run_board_convert(const BoardOptions& options) {
  save_board_file(chosen_board(options.board), options.out);
  fmt::print("Saved {}\n", options.out);
  return exit_done;
}

int run_board_print(const BoardOptions& options) {
  const Board board = chosen_board(options.board);
  const int files = print_tile_faces(board, options.out);
  fmt::print("Saved the faces of {} and the parking tile {} {}. Print at 100 %.\n",
             counted(static_cast<int>(board.tile_points().size()), "tile"),
             files > 1 ? "with an overview in" : "on one sheet,", options.out);
  return exit_done;
}

int run_board_edit(const BoardOptions& options) {
  const BoardDocument document =
      options.out.empty() ? BoardDocument::blank() : BoardDocument::open_or_begin(options.out);
  require_display("'board generate' and 'board convert' need none");
  SessionRunner runner({.board = TwinSpec{chosen_board({})}}, viewing_speed);
  return run_without_match(runner, {.edited = &document, .picture = options.picture});
}

int run_board_list(const ListOptions& options) {
  const std::vector<std::string> names = shipped_boards();
  if (options.json) {
    fmt::print("{}\n", names_json(names));
    return exit_done;
  }
  for (const std::string& name : names) {
    const Census census = take_census(load_board(name));
    fmt::print("{:<12} {}x{} fields, {} checkpoints, {} docks\n", name, census.width, census.height,
               census.checkpoints, census.docks);
  }
  return exit_done;
}

}  // namespace rally
