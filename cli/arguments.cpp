#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <set>

#include "cli/command_table.hpp"
#include "cli/shared_options.hpp"
#include "cli/usage.hpp"
#include "host/bots/bot.hpp"
#include "twin/lab/defect_words.hpp"

namespace rally {
namespace {

constexpr const char* examples = R"(Examples:
  $ rallytwin play --board sprint --seed 7 --record match.mcap
  $ rallytwin replay match.mcap
  $ rallytwin play --help)";

// Returns the options besides `--seats`.
std::vector<CLI::Option*> add_match(CLI::App& app, MatchOptions& match,
                                    const std::string& seats_help) {
  add_seats(app, match, seats_help);
  std::vector<CLI::Option*> options = add_match_rules(app, match);
  options.push_back(
      app.add_option("--weights", match.weights,
                     "A file of weights for the bot in that seat; repeat it for others")
          ->type_name("SEAT=FILE"));
  options.push_back(app.add_flag("--timer", match.timer, "The last player to program gets 30 s"));
  options.push_back(
      app.add_flag("--loop", match.loop, "Bots play match after match, until stopped"));
  return options;
}

void add_agents(CLI::App& app, MatchOptions& match, RunOptions& run) {
  app.get_option("--seed")->each([&match](const std::string&) { match.seeded = true; });
  add_agent_commands(app, match);
  add_file(app, "--tokens", run.tokens_file, "Write the remote seats' tokens here, and print none");
  app.add_option("--wait", match.wait_s, "For client and remote seats, before bots stand in")
      ->type_name("SECONDS")
      ->transform(whole_number(0, 86'400));
}

// Last, as it excludes all that is the master's to say.
void add_remote_seat(CLI::App& app, PlayOptions& options) {
  const std::vector<CLI::Option*> others = app.get_options();
  auto* connect = app.add_option("--connect", options.connect, "Take a remote seat at this address")
                      ->type_name("[HOST:]PORT")
                      ->check(not_empty());
  auto* token = app.add_option("--token", options.token, "With --connect: that seat's token")
                    ->type_name("TOKEN")
                    ->check(not_empty())
                    ->needs(connect);
  connect->needs(token);
  const std::set<std::string> own{"--help",    "--names",  "--patience", "--spectator",
                                  "--quality", "--model",  "--record",   "--no-record",
                                  "--listen",  "--shadow", "--seconds",  "--json"};
  for (CLI::Option* other : others) {
    if (!own.contains(other->get_name())) {
      connect->excludes(other);
    }
  }
}

void add_run(CLI::App& app, RunOptions& run) {
  add_record(app, run.record_file);
  app.add_option("--listen", run.listen,
                 "Let remote viewers watch; a PORT alone is for this PC only, and 0 picks one")
      ->type_name("[HOST:]PORT")
      ->check(not_empty());
  app.add_option("--seconds", run.seconds, "Stop after this much board time")
      ->type_name("N")
      ->check(between(0, 1e9, "a number of seconds"));
  add_json(app, run.json);
}

// After `add_run`.
void add_no_record(CLI::App& app, RunOptions& run) {
  app.add_flag("--no-record", run.no_record, "On a port, make no recording in your data folder")
      ->excludes("--record");
}

CLI::Option* add_chips(CLI::App& app, RunOptions& run) {
  return app.add_flag("--chips", run.chips, "Run the firmware images on emulated chips")
      ->excludes("--link-loss", "--optical-loss");
}

void add_headless(CLI::App& app, RunOptions& run) {
  CLI::Option* headless =
      app.add_flag("--headless", run.headless, "Open no window, and end with the match");
  app.add_flag("--spectator", run.spectator, "Open a second window, without secrets or controls")
      ->excludes(headless);
  add_picture(app, run.picture);
}

void add_recording(CLI::App& app, RecordingOptions& recording) {
  add_argument(app, "FILE", recording.file, "A recording");
  app.add_option("--at", recording.at, "Seconds, or round and register as r7.3")->type_name("TIME");
}

CLI::Option* add_shadow(CLI::App& app, ShadowOptions& shadow) {
  return app.add_flag("--shadow", shadow.twin,
                      "Have a twin take the same orders, and flag where the board differs");
}

CLI::Option* add_shadow_and_condition(CLI::App& app, ShadowOptions& shadow) {
  CLI::Option* twin = add_shadow(app, shadow);
  add_condition(app, shadow.condition)
      ->description("The shadow twin's robots and floor, as for 'play'")
      ->needs(twin);
  return twin;
}

void add_yardsticks(CLI::App& app, ShadowOptions& shadow) {
  CLI::Option* twin = add_shadow_and_condition(app, shadow);
  add_file(app, "--compare", shadow.other_file, "Hold it against this recording, by register")
      ->excludes(twin);
}

// `settings` are the options of `add_match`.
void add_hosts(CLI::App& app, PlayOptions& options, const std::vector<CLI::Option*>& settings) {
  auto* join = app.add_flag("--join", options.join, "Wait for another PC's match, and never lead")
                   ->needs("--port");
  auto* resume = add_file(app, "--resume", options.resume_file,
                          "Play on from the last round in a master's recording");
  join->excludes(resume)->excludes("--wait", "--agent", "--params", "--register-flags");
  resume->excludes("--seats", "--seed", "--board", "--checkpoint");
  for (CLI::Option* setting : settings) {
    resume->excludes(setting);
    if (setting != app.get_option("--names")) {
      join->excludes(setting);
    }
  }
}

void add_branch(CLI::App& app, RecordingOptions& from, const std::vector<CLI::Option*>& settings) {
  auto* branch = add_file(app, "--branch", from.file, "Play on from a round of any recording");
  auto* at = app.add_option("--at", from.at, "With --branch: the round, as r7, or a time within it")
                 ->type_name("TIME")
                 ->check(not_empty())
                 ->needs(branch);
  branch->needs(at)->excludes("--port", "--resume", "--board", "--checkpoint", "--register-flags");
  for (CLI::Option* setting : settings) {
    if (setting != app.get_option("--names")) {
      branch->excludes(setting);
    }
  }
}

void add_play(CLI::App& root, CommandTable& table) {
  auto [app, options] = table.add(root, "play", "Run a match on the twin or on a board", run_play);
  auto settings = add_match(
      app, options.match,
      fmt::format(
          "1 to 8 of human, client (another PC), agent, remote, {}; four planners by default",
          fmt::join(bot_names, ", ")));
  app.add_flag("--register-flags", options.register_flags,
               "Set the course first, by plugging in its flags one by one");
  CLI::Option* port = add_port(app, options.port);
  for (const auto& group : {add_board(app, options.board), add_twin(app, options.twin)}) {
    for (CLI::Option* twin_only : group) {
      port->excludes(twin_only);
    }
  }
  add_params(app, options.run.params_file, "Parameters for all robots");
  add_agents(app, options.match, options.run);
  add_hosts(app, options, settings);
  add_branch(app, options.branch, settings);
  port->excludes(add_speed(app, options.run.speed));
  port->excludes(add_chips(app, options.run));
  add_shadow(app, options.run.shadow);
  add_headless(app, options.run);
  add_run(app, options.run);
  add_no_record(app, options.run);
  add_remote_seat(app, options);
}

void add_watch(CLI::App& root, CommandTable& table) {
  auto [app, options] = table.add(root, "watch", "Mirror a board without taking part", run_watch);
  CLI::Option* port = add_port(app, options.port);
  app.add_option("--connect", options.connect, "In place of a port: another rallytwin's --listen")
      ->type_name("[HOST:]PORT")
      ->check(not_empty())
      ->excludes(port);
  add_shadow_and_condition(app, options.run.shadow);
  add_headless(app, options.run);
  add_run(app, options.run);
  add_no_record(app, options.run);
}

void add_defects(CLI::App& serve, ServeOptions& options) {
  serve.add_flag("--blank", options.blank, "New hardware, for 'doctor' and 'board upload'")
      ->excludes("--seats", "--params");
  serve.add_option("--defect", options.defects, std::string("A broken part: ") + defect_forms)
      ->type_name("WHAT")
      ->allow_extra_args(false);
}

void add_serve(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "serve", "Run the twin as a board behind pseudo-terminals", run_serve);
  app.add_option("--pty", options.links, "Where to link a terminal; repeat for up to four")
      ->type_name("LINK")
      ->allow_extra_args(false)
      ->check(not_empty())
      ->required();
  const auto settings = add_match(
      app, options.match,
      fmt::format("Who plays a match on it: agent, remote, {}", fmt::join(bot_names, ", ")));
  CLI::Option* seats = app.get_option("--seats");
  for (CLI::Option* setting : settings) {
    setting->needs(seats);
  }
  add_robots(app, options.robots, "Without --seats: robots for outside players")->excludes(seats);
  add_board(app, options.board);
  add_twin(app, options.twin);
  add_agents(app, options.match, options.run);
  for (const char* name : {"--agent", "--answer-limit", "--tokens", "--wait"}) {
    app.get_option(name)->needs(seats);
  }
  add_chips(app, options.run);
  add_params(app, options.run.params_file, "Parameters for all robots");
  add_defects(app, options);
  add_speed(app, options.run.speed);
  add_run(app, options.run);
}

void add_replay_and_info(CLI::App& root, CommandTable& table) {
  auto [replay, replay_options] = table.add(root, "replay", "Open a recording", run_replay);
  add_recording(replay, replay_options);
  add_picture(replay, replay_options.picture);
  add_speed(replay, replay_options.speed);
  add_yardsticks(replay, replay_options.shadow);

  auto [info, info_options] = table.add(root, "info", "Sum up a recording", run_info);
  add_recording(info, info_options);
  add_yardsticks(info, info_options.shadow);
  add_json(info, info_options.json);
}

void add_export(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "export", "Save a picture, a video, measurements or the log of a recording",
                run_export);
  add_recording(app, options.recording);
  add_picture(app, options.recording.picture);
  add_argument(app, "OUT", options.out,
               "A .png picture, an .mp4 video, the measurements as .csv, or the event log as .txt");
  app.add_option("--from", options.from,
                 "Where it begins, unless it is a picture; a time as for --at")
      ->type_name("TIME");
  app.add_option("--to", options.to, "It ends just before this time")->type_name("TIME");
  app.add_option("--size", options.size, "In pixels")->type_name("WxH")->capture_default_str();
  app.add_option(
         "--camera", options.camera,
         "spectator, top, director, chase:SEAT, onboard:SEAT, or free:X,Y,HEIGHT,BEARING,TILT")
      ->type_name("NAME")
      ->capture_default_str();
  add_speed(app, options.recording.speed)
      ->description("Board seconds a second of a video; 4 unless given")
      ->type_name("X");
  app.add_option("--fps", options.frames_per_s, "A video's frames a second")
      ->type_name("N")
      ->check(between(1, 120, "a frame rate from 1 to 120"))
      ->capture_default_str();
  CLI::Option* captions =
      app.add_flag("--captions", options.captions, "Give a picture the round and the scoreboard");
  app.add_flag("--no-captions", options.no_captions, "Leave them out of a video")
      ->excludes(captions);
}

void add_scenario(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "scenario", "Play worked cases of the rules on the twin", run_scenarios);
  add_argument(app, "FILE", options.file, "A file of scenarios");
  add_twin(app, options.twin);
  add_json(app, options.json);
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
  table.add(root, "start", "Open the window on its start screen", run_start);
  add_play(root, table);
  add_watch(root, table);
  add_serve(root, table);
  add_replay_and_info(root, table);
  add_export(root, table);
  add_scenario(root, table);
  add_tuning_commands(root, table);
  add_job_commands(root, table);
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
