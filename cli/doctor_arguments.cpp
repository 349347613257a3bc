// The commands that take blank hardware to a match.
#include "cli/command_table.hpp"
#include "cli/shared_options.hpp"
#include "cli/usage.hpp"
#include "twin/lab/defect_words.hpp"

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

}  // namespace

void add_doctor_commands(CLI::App& root, CommandTable& table) {
  add_doctor(root, table);
  CLI::App& board = *root.get_subcommand("board");

  auto [upload, uploaded] =
      table.add(board, "upload", "Give the tiles of a table their fields", run_board_upload);
  upload.add_option("FILE", uploaded.board.file, "A board")->required()->type_name("");
  add_checkpoints(upload, uploaded.board);
  upload.add_option("--parking", uploaded.tile, "The parking tile's place, in the board's tiles")
      ->type_name("X,Y")
      ->check(not_empty());
  add_table(upload, uploaded);

  auto [download, downloaded] =
      table.add(board, "download", "Save the board that a table holds", run_board_download);
  download.add_option("OUT", downloaded.out, "A .json file")->required()->type_name("");
  add_table(download, downloaded);
}

void add_defects(CLI::App& serve, ServeOptions& options) {
  serve.add_flag("--blank", options.blank, "New hardware, for 'doctor' and 'board upload'")
      ->excludes("--seats", "--params");
  serve.add_option("--defect", options.defects, std::string("A broken part: ") + defect_forms)
      ->type_name("WHAT")
      ->allow_extra_args(false);
}

}  // namespace rally
