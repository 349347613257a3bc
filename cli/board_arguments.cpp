// The commands that make a board: its file, and the tiles and robots of its table.
#include "cli/command_table.hpp"
#include "cli/shared_options.hpp"
#include "cli/usage.hpp"
#include "firmware/rules/robot.hpp"

namespace rally {
namespace {

void add_table(CLI::App& app, DoctorOptions& options) {
  add_port(app, options.port)->required();
  app.remove_option(app.get_option("--patience"));  // each question has its own
  add_json(app, options.json);
}

void add_doctor(CLI::App& root, CommandTable& table) {
  auto [app, options] = table.add(
      root, "doctor", "Test a board's tiles and robots, and give the robots their ids", run_doctor);
  add_table(app, options);
  auto* tour = app.add_flag("--tour", options.tour,
                            "Drive the robots over every navigation LED, which takes minutes");
  auto* switches =
      app.add_flag("--switches", options.switches, "Wait for you to work each flag's switch");
  auto* ids = app.add_option("--id", options.ids, "The id for the robot on this field; repeat it")
                  ->type_name("X,Y=ID")
                  ->allow_extra_args(false);
  auto* admit = app.add_flag("--admit", options.admit, "Let robots play that do not pass");
  app.add_option("--blink", options.tile, "Test nothing, and have this tile blink for 10 s")
      ->type_name("X,Y")
      ->check(not_empty())
      ->excludes(tour, switches, ids, admit);
}

void add_flash(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "flash", "Update the firmware of a board's tiles", run_flash);
  auto* image =
      app.add_option("IMAGE", options.image,
                     "A tile's .bin, .hex or .elf; by default the one built with this program")
          ->type_name("")
          ->check(not_empty());
  add_port(app, options.port)->required();
  app.add_flag("--list", options.list, "Only list each tile's version")->excludes(image);
  add_json(app, options.json);
}

void add_board_generate(CLI::App& board, CommandTable& table) {
  auto [app, options] = table.add(board, "generate", "Make a board to race on", run_board_generate);
  BoardRecipe& recipe = options.recipe;
  add_argument(app, "OUT", options.out, "A .json file");
  add_seed(app, recipe.seed);
  app.get_option("--seed")->description("Each seed gives another board");
  app.add_option("--size", options.size, "In fields; 12x12, or the shape of the picture")
      ->type_name("WxH")
      ->check(not_empty());
  app.add_option("--checkpoints", recipe.checkpoints, "The length of the course")
      ->type_name("N")
      ->transform(whole_number(1, max_checkpoints))
      ->capture_default_str();
  app.add_option("--docks", recipe.docks, "With none, robots start at checkpoint 1")
      ->type_name("N")
      ->transform(whole_number(0, max_robots))
      ->capture_default_str();
  for (std::size_t kind = 0; kind < ingredients.size(); ++kind) {
    const IngredientInfo& info = ingredients[kind];
    app.add_option("--" + std::string(info.word), recipe.percent[kind],
                   std::string(info.label) + " for each 100 fields")
        ->type_name("N")
        ->check(between(0, info.most_percent,
                        "a number from 0 to " + std::to_string(std::lround(info.most_percent))))
        ->capture_default_str();
  }
  add_file(app, "--picture", recipe.picture, "A PNG or JPEG picture, in which dark is pit")
      ->excludes("--pits");
  add_json(app, options.json);
}

void add_board_files(CLI::App& board, CommandTable& table) {
  auto [check, checked] =
      table.add(board, "check", "Check a board and count what is on it", run_board_check);
  add_argument(check, "FILE", checked.board.file, "A board");
  add_checkpoints(check, checked.board);
  add_json(check, checked.json);

  auto [convert, converted] =
      table.add(board, "convert", "Save a board as our JSON", run_board_convert);
  add_argument(convert, "IN", converted.board.file, "A board");
  add_argument(convert, "OUT", converted.out, "A .json file");
  add_checkpoints(convert, converted.board);

  add_board_generate(board, table);

  auto [edit, edited] = table.add(board, "edit", "Open the board editor", run_board_edit);
  add_picture(edit, edited.picture);
  edit.add_option("FILE", edited.out, "A board, or the name of a new .json file")
      ->type_name("")
      ->check(not_empty());

  auto [print, printed] =
      table.add(board, "print", "Save the tiles' faces as SVG, true to scale", run_board_print);
  add_argument(print, "FILE", printed.board.file, "A board");
  add_argument(print, "OUT", printed.out, "A folder for one page a tile, or one large .svg file")
      ->check(not_empty());
  add_checkpoints(print, printed.board);

  auto [list, listed] = table.add(board, "list", "List the shipped boards", run_board_list);
  add_json(list, listed.json);
}

void add_board_transfers(CLI::App& board, CommandTable& table) {
  auto [upload, uploaded] =
      table.add(board, "upload", "Give the tiles of a table their fields", run_board_upload);
  add_argument(upload, "FILE", uploaded.board.file, "A board");
  add_checkpoints(upload, uploaded.board);
  upload.add_option("--parking", uploaded.tile, "The parking tile's place, in the board's tiles")
      ->type_name("X,Y")
      ->check(not_empty());
  add_table(upload, uploaded);

  auto [download, downloaded] =
      table.add(board, "download", "Save the board that a table holds", run_board_download);
  add_argument(download, "OUT", downloaded.out, "A .json file");
  add_table(download, downloaded);
}

}  // namespace

void add_board_commands(CLI::App& root, CommandTable& table) {
  CLI::App& board = *root.add_subcommand("board", "Make, check, print and upload boards");
  board.require_subcommand(1);
  add_board_files(board, table);
  add_board_transfers(board, table);
  add_doctor(root, table);
  add_flash(root, table);
}

}  // namespace rally
