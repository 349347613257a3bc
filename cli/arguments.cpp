#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <functional>
#include <limits>

#include "cli/commands.hpp"
#include "cli/usage.hpp"
#include "firmware/protocol/parameters.hpp"
#include "host/match/match_start.hpp"

namespace rally {
namespace {

// Above this share hardly a frame and its acknowledgement both get through.
constexpr double most_loss = 0.3;

constexpr const char* examples = R"(Examples:
  rallytwin play --board sprint --seed 7 --record match.mcap
  rallytwin replay match.mcap
  rallytwin play --help)";

void add_json(CLI::App& app, bool& json) {
  app.add_flag("--json", json, "Print one JSON value and nothing else");
}

CLI::Option* add_checkpoints(CLI::App& app, BoardChoice& board) {
  return app
      .add_option("--checkpoint", board.checkpoints,
                  "A checkpoint, instead of the file's; repeat it in their order")
      ->type_name("X,Y")
      ->allow_extra_args(false);
}

std::vector<CLI::Option*> add_board(CLI::App& app, BoardChoice& board) {
  return {app.add_option("--board", board.file, "A board file, or a name from 'board list'")
              ->type_name("FILE")
              ->capture_default_str(),
          add_checkpoints(app, board)};
}

void add_seed(CLI::App& app, std::uint64_t& seed) {
  app.add_option("--seed", seed, "Fixes the deals, and the twin's noise")
      ->type_name("N")
      ->transform(whole_number(0, std::numeric_limits<std::uint64_t>::max()))
      ->capture_default_str();
}

CLI::Option* add_condition(CLI::App& app, std::string& condition) {
  return app
      .add_option("--condition", condition,
                  "The robots and the floor: ideal, typical, worst, an example (dirty, "
                  "evening, sunlit, worn) or a condition file")
      ->type_name("NAME|FILE")
      ->capture_default_str();
}

// Returns the options that mean nothing on a real board.
std::vector<CLI::Option*> add_twin(CLI::App& app, TwinOptions& twin) {
  const auto loss = between(0, most_loss, "a share from 0 to 0.3");
  add_seed(app, twin.seed);
  return {add_condition(app, twin.condition),
          app.add_option("--link-loss", twin.link_loss, "Share of wire frames lost or corrupted")
              ->type_name("P")
              ->check(loss),
          app.add_option("--optical-loss", twin.optical_loss, "The same for optical frames")
              ->type_name("P")
              ->check(loss)};
}

CLI::Option* add_port(CLI::App& app, PortOptions& port) {
  auto* path = app.add_option("--port", port.path, "A board's serial port or pseudo-terminal")
                   ->type_name("DEV")
                   ->check(not_empty());
  app.add_option("--baud", port.baud, "The port's speed")
      ->type_name("N")
      ->transform(whole_number(1, std::numeric_limits<int>::max()))
      ->needs(path)
      ->capture_default_str();
  return path;
}

CLI::Option* add_match(CLI::App& app, MatchOptions& match, const std::string& seats_help) {
  auto* seats =
      app.add_option("--seats", match.seats, seats_help)->type_name("BOT,...")->delimiter(',');
  app.add_option("--rounds", match.rounds, "The round limit")
      ->type_name("N")
      ->transform(whole_number(1, max_round_limit))
      ->capture_default_str();
  return seats;
}

CLI::Option* add_robots(CLI::App& app, int& robots, const std::string& help) {
  return app.add_option("--robots", robots, help)
      ->type_name("N")
      ->transform(whole_number(1, max_robots))
      ->capture_default_str();
}

CLI::Option* add_speed(CLI::App& app, std::string& speed) {
  return app.add_option("--speed", speed, "Board seconds a second")->type_name("X|max");
}

CLI::Option* add_record(CLI::App& app, std::string& file) {
  return app.add_option("--record", file, "Record to this MCAP file")
      ->type_name("FILE")
      ->check(not_empty());
}

void add_run(CLI::App& app, RunOptions& run) {
  add_record(app, run.record_file);
  app.add_option("--seconds", run.seconds, "Stop after this much board time")
      ->type_name("N")
      ->check(between(0, 1e9, "a number of seconds"));
  add_json(app, run.json);
}

void add_headless(CLI::App& app, RunOptions& run) {
  app.add_flag("--headless", run.headless, "Open no window, and end with the match");
}

CLI::Option* add_params(CLI::App& app, std::string& file, const std::string& help) {
  return app.add_option("--params", file, help)->type_name("FILE")->check(not_empty());
}

CLI::Option* add_robot(CLI::App& app, int& id, const std::string& help) {
  return app.add_option("--robot", id, help)
      ->type_name("ID")
      ->transform(whole_number(1, max_robots));
}

void add_recording(CLI::App& app, RecordingOptions& recording) {
  app.add_option("FILE", recording.file, "A recording")->required()->type_name("");
  app.add_option("--at", recording.at, "Seconds, or round and register as r7.3")->type_name("TIME");
}

// Holds each command's options until the command line has chosen one.
class CommandTable {
 public:
  template <class Options>
  std::pair<CLI::App&, Options&> add(CLI::App& parent, const std::string& name,
                                     const std::string& help, int (*run)(const Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App& app = *parent.add_subcommand(name, help);
    app.callback([this, run, options] { chosen_ = [run, options] { return run(*options); }; });
    return {app, *options};
  }

  [[nodiscard]] int run_chosen() const { return chosen_(); }

 private:
  std::function<int()> chosen_ = run_demo;
};

void add_play(CLI::App& root, CommandTable& table) {
  auto [app, options] = table.add(root, "play", "Run a match on the twin or on a board", run_play);
  add_match(app, options.match, "1 to 8 of planner and random; four planners by default");
  CLI::Option* port = add_port(app, options.port);
  for (const auto& group : {add_board(app, options.board), add_twin(app, options.twin)}) {
    for (CLI::Option* twin_only : group) {
      port->excludes(twin_only);
    }
  }
  add_params(app, options.run.params_file, "Parameters for all robots");
  port->excludes(add_speed(app, options.run.speed));
  add_headless(app, options.run);
  add_run(app, options.run);
}

void add_watch(CLI::App& root, CommandTable& table) {
  auto [app, options] = table.add(root, "watch", "Mirror a board without taking part", run_watch);
  add_port(app, options.port)->required();
  add_headless(app, options.run);
  add_run(app, options.run);
}

void add_serve(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "serve", "Run the twin as a board behind pseudo-terminals", run_serve);
  app.add_option("--pty", options.links, "Where to link a terminal; repeat for up to four")
      ->type_name("LINK")
      ->allow_extra_args(false)
      ->check(not_empty())
      ->required();
  CLI::Option* seats =
      add_match(app, options.match, "Bots to play a match on it: planner or random");
  app.get_option("--rounds")->needs(seats);
  add_robots(app, options.robots, "Without --seats: robots for outside players")->excludes(seats);
  add_board(app, options.board);
  add_twin(app, options.twin);
  add_params(app, options.run.params_file, "Parameters for all robots");
  add_speed(app, options.run.speed);
  add_run(app, options.run);
}

void add_tuning(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "tuning", "Open the tuning bench, on an idle twin or a board", run_tuning);
  CLI::Option* port = add_port(app, options.port);
  port->excludes(add_robots(app, options.robots, "Robots on the twin's table"));
  add_twin(app, options.twin);
  port->excludes("--link-loss", "--optical-loss");
  app.add_option("--params", options.parameter_file, "Start the sliders from this parameter file")
      ->type_name("FILE")
      ->check(not_empty());
  add_robot(app, options.robot_to_fix, "Open the guided fix of this robot");
  add_record(app, options.record_file);
}

void add_recording_commands(CLI::App& root, CommandTable& table) {
  auto [replay, replay_options] = table.add(root, "replay", "Open a recording", run_replay);
  add_recording(replay, replay_options);
  add_speed(replay, replay_options.speed);

  auto [info, info_options] = table.add(root, "info", "Sum up a recording", run_info);
  add_recording(info, info_options);
  add_json(info, info_options.json);

  auto [app, options] = table.add(root, "export", "Save a picture from a recording", run_export);
  add_recording(app, options.recording);
  app.add_option("OUT", options.out, "A .png file")->required()->type_name("");
  app.add_option("--size", options.size, "In pixels")->type_name("WxH")->capture_default_str();
  app.add_option("--camera", options.camera, "spectator or top")
      ->type_name("NAME")
      ->capture_default_str();
}

void add_calibrate(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "calibrate", "Measure the robots in a recording, and fit the twin to them",
                run_calibrate);
  app.add_option("RECORDING", options.recording.file, "With about 200 moves of each robot")
      ->required()
      ->type_name("");
  app.add_option("--out", options.out, "The condition file to write")
      ->type_name("FILE")
      ->check(not_empty())
      ->required();
  app.add_option("--condition", options.condition, "What to assume of the sensors and the floor")
      ->type_name("NAME|FILE")
      ->capture_default_str();
  add_json(app, options.recording.json);
}

void add_scenario(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "scenario", "Play worked cases of the rules on the twin", run_scenarios);
  app.add_option("FILE", options.file, "A file of scenarios")->required()->type_name("");
  add_twin(app, options.twin);
  add_json(app, options.json);
}

void add_params_commands(CLI::App& root, CommandTable& table) {
  CLI::App& params = *root.add_subcommand("params", "Read and write a robot's parameters");
  params.require_subcommand(1);

  auto [get, got] =
      table.add(params, "get", "Print a robot's parameters and trims", run_params_get);
  add_port(get, got.robot.port)->required();
  add_robot(get, got.robot.id, "The robot's id")->required();
  get.add_option("--out", got.file, "Save the parameters to this TOML file")->type_name("FILE");
  add_json(get, got.robot.json);

  auto [set, given] = table.add(params, "set", "Write parameters to robots", run_params_set);
  set.add_option("VALUES", given.assignments, "Each as NAME=VALUE, such as step_rate=700")
      ->type_name("");
  add_port(set, given.robot.port)->required();
  add_robot(set, given.robot.id, "The robot's id; all robots without it");
  add_params(set, given.file, "A whole set, before the single values");
  set.add_flag("--store", given.store, "Keep them when the robot is switched off");
  set.add_flag("--reset-trims", given.reset_trims, "Forget what the robot has learned");
  add_json(set, given.robot.json);
}

void add_lab(CLI::App& app, LabOptions& lab) {
  add_params(app, lab.params_file, "A parameter file, instead of the defaults");
  app.add_option(
         "--correction", lab.correction,
         std::string("Instead of that of the parameters: ") + info(Parameter::correction).choices)
      ->type_name("NAME")
      ->check(not_empty());
  add_condition(app, lab.condition);
  add_seed(app, lab.seed);
  app.add_option("--threads", lab.threads, "All cores by default; the result is the same")
      ->type_name("N")
      ->transform(whole_number(1, 256));
  add_json(app, lab.json);
}

void add_drive(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "drive", "Measure strays, time and errors on the standard drive", run_drive);
  app.add_option("--moves", options.moves, "How many; 10,000 on the twin and 200 on a board")
      ->type_name("N")
      ->transform(whole_number(1, 1'000'000'000));
  add_lab(app, options.lab);
  CLI::Option* port = add_port(app, options.robot.port);
  CLI::Option* robot = add_robot(app, options.robot.id, "The robot on that board to drive");
  port->needs(robot)->excludes("--condition", "--threads");
  robot->needs(port);
  add_record(app, options.robot.record_file)->needs(port);
}

void add_search(CLI::App& app, double& budget, double& effort) {
  app.add_option("--budget", budget, "The share of moves that may stray or be lost")
      ->type_name("P")
      ->capture_default_str();
  app.add_option("--effort", effort, "Scales the search; 1 is about a minute on two cores")
      ->type_name("X")
      ->capture_default_str();
}

void add_fix(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "fix", "Measure, tune and verify one robot, step by step", run_fix);
  add_robot(app, options.robot.id, "The robot's id")->required();
  CLI::Option* port = add_port(app, options.robot.port);
  for (CLI::Option* twin_only : add_twin(app, options.twin)) {
    port->excludes(twin_only);
  }
  port->excludes(add_params(app, options.params_file, "What the twin's robot starts with"));
  app.add_option("--moves", options.moves, "Of each test drive")
      ->type_name("N")
      ->transform(whole_number(1, 100'000))
      ->capture_default_str();
  add_search(app, options.budget, options.effort);
  app.add_flag("--store", options.store, "Store the new values in the robot if they are better");
  add_record(app, options.robot.record_file);
  add_json(app, options.robot.json);
}

void add_tune(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "tune", "Search for the fastest parameters within a stray budget", run_tune);
  app.add_option("--out", options.out, "The parameter file to write")
      ->type_name("FILE")
      ->check(not_empty())
      ->required();
  add_search(app, options.budget, options.effort);
  add_lab(app, options.lab);
}

void add_board_commands(CLI::App& root, CommandTable& table) {
  CLI::App& board = *root.add_subcommand("board", "Check, convert and list board files");
  board.require_subcommand(1);

  auto [check, checked] =
      table.add(board, "check", "Check a board and count what is on it", run_board_check);
  check.add_option("FILE", checked.board.file, "A board")->required()->type_name("");
  add_checkpoints(check, checked.board);
  add_json(check, checked.json);

  auto [convert, converted] =
      table.add(board, "convert", "Save a board as our JSON", run_board_convert);
  convert.add_option("IN", converted.board.file, "A board")->required()->type_name("");
  convert.add_option("OUT", converted.out, "A .json file")->required()->type_name("");
  add_checkpoints(convert, converted.board);

  auto [list, listed] = table.add(board, "list", "List the shipped boards", run_board_list);
  add_json(list, listed.json);
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  CLI::App root(
      "A 3D viewer and digital twin for a Robo Rally board that plays itself.\n"
      "Without a command it shows four bots racing on the twin.",
      "rallytwin");
  root.set_version_flag("--version", "rallytwin " RALLYTWIN_VERSION);
  root.require_subcommand(0, 1);
  root.group("Commands");  // inherited, as the heading of their list
  root.formatter(help_formatter());
  root.failure_message(usage_error);
  CommandTable table;
  add_play(root, table);
  add_watch(root, table);
  add_serve(root, table);
  add_tuning(root, table);
  add_recording_commands(root, table);
  add_calibrate(root, table);
  add_scenario(root, table);
  add_params_commands(root, table);
  add_drive(root, table);
  add_tune(root, table);
  add_fix(root, table);
  add_board_commands(root, table);
  auto [ports, ports_options] = table.add(root, "ports", "List the serial ports", run_ports);
  add_json(ports, ports_options.json);
  root.footer(examples);
  try {
    root.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return root.exit(error) == 0 ? exit_done : exit_bad_input;
  }
  return table.run_chosen();
}

}  // namespace rally
