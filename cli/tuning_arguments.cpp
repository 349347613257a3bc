// The options of the commands that measure, tune and set robots.
#include "cli/command_table.hpp"
#include "cli/shared_options.hpp"
#include "cli/usage.hpp"

namespace rally {
namespace {

void add_tuning(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "tuning", "Open the tuning bench, on an idle twin or a board", run_tuning);
  add_picture(app, options.picture);
  CLI::Option* port = add_port(app, options.port);
  port->excludes(add_robots(app, options.robots, "Robots on the twin's table"));
  add_twin(app, options.twin);
  port->excludes("--link-loss", "--optical-loss");
  add_params(app, options.parameter_file, "Start the sliders from this parameter file");
  add_robot(app, options.robot_to_fix, "Open the guided fix of this robot");
  add_record(app, options.record_file);
}

void add_calibrate(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "calibrate", "Measure the robots in a recording, and fit the twin to them",
                run_calibrate);
  add_argument(app, "RECORDING", options.recording.file, "With about 200 moves of each robot");
  add_file(app, "--out", options.out, "The condition file to write")->required();
  add_condition(app, options.condition)->description("What to assume of the sensors and the floor");
  add_json(app, options.recording.json);
}

void add_params_commands(CLI::App& root, CommandTable& table) {
  CLI::App& params = *root.add_subcommand("params", "Read and write a robot's parameters");
  params.require_subcommand(1);

  auto [get, got] =
      table.add(params, "get", "Print a robot's parameters and trims", run_params_get);
  add_port(get, got.robot.port)->required();
  add_robot(get, got.robot.id, "The robot's id")->required();
  add_file(get, "--out", got.file, "Save the parameters to this TOML file");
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

void add_drive(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "drive", "Measure strays, time and errors on the standard drive", run_drive);
  app.add_option("--moves", options.moves, "How many; 10,000 on the twin and 200 on a board")
      ->type_name("N")
      ->transform(whole_number(1, 1'000'000'000));
  add_lab(app, options.lab);
  CLI::Option* port = add_port(app, options.robot.port);
  port->needs("--robot")->excludes("--condition", "--threads");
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
  add_file(app, "--out", options.out, "The parameter file to write")->required();
  add_search(app, options.budget, options.effort);
  add_lab(app, options.lab);
}

}  // namespace

void add_tuning_commands(CLI::App& root, CommandTable& table) {
  add_tuning(root, table);
  add_drive(root, table);
  add_tune(root, table);
  add_calibrate(root, table);
  add_params_commands(root, table);
  add_fix(root, table);
}

}  // namespace rally
