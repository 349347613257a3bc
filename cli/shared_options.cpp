#include "cli/shared_options.hpp"

#include <limits>

#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/usage.hpp"
#include "host/agents/agent_report.hpp"
#include "host/files/input.hpp"
#include "host/match/match_start.hpp"
#include "host/recording/mcap_source.hpp"
#include "twin/lab/condition_file.hpp"

namespace rally {

CLI::Option* add_argument(CLI::App& app, const std::string& name, std::string& value,
                          const std::string& help) {
  return app.add_option(name, value, help)->required()->type_name("");
}

CLI::Option* add_file(CLI::App& app, const std::string& name, std::string& file,
                      const std::string& help) {
  return app.add_option(name, file, help)->type_name("FILE")->check(not_empty());
}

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

void add_seats(CLI::App& app, MatchOptions& match, const std::string& help) {
  app.add_option("--seats", match.seats, help)
      ->type_name("WHO,...")
      ->delimiter(',')
      ->transform(plain_word);
}

void add_threads(CLI::App& app, int& threads) {
  app.add_option("--threads", threads, "All cores by default; the result is the same")
      ->type_name("N")
      ->transform(whole_number(1, 256));
}

CLI::Option* add_condition(CLI::App& app, std::string& condition) {
  return app
      .add_option("--condition", condition,
                  "The robots and the floor: ideal, typical, worst, an example (dirty, "
                  "evening, sunlit, worn) or a condition file")
      ->type_name("NAME|FILE")
      ->capture_default_str();
}

std::vector<CLI::Option*> add_twin(CLI::App& app, TwinOptions& twin) {
  const auto loss = between(0, max_frame_loss, "a share from 0 to 0.3");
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
  app.add_option("--patience", port.patience_s,
                 "Without a window: how long to wait for a board that is gone or silent")
      ->type_name("SECONDS")
      ->transform(whole_number(2, 1'000'000))
      ->capture_default_str();
  return path;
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
  return add_file(app, "--record", file, "Record to this MCAP file")
      ->each([](const std::string& out) {
        protect_other_files("--record", out, "MCAP",
                            [](const std::string& path) { const mcap::Source recording(path); });
      });
}

CLI::Option* add_params(CLI::App& app, std::string& file, const std::string& help) {
  return add_file(app, "--params", file, help);
}

void add_picture(CLI::App& app, PictureOptions& picture) {
  app.add_option("--quality", picture.quality, "Of the 3D picture")
      ->type_name("NAME")
      ->transform(CLI::IsMember({"auto", "fast", "balanced", "best"}, CLI::ignore_case));
  app.add_option("--model", picture.models, "Your own glTF, OBJ or STL model, as in robot=my.glb")
      ->type_name("PART=FILE")
      ->allow_extra_args(false)
      ->check(fault_in_model);
}

std::vector<CLI::Option*> add_match_rules(CLI::App& app, MatchOptions& match) {
  return {app.add_option("--names", match.names, "The players' names, by seat")
              ->type_name("NAME,...")
              ->delimiter(','),
          app.add_option("--rounds", match.rounds, "The round limit")
              ->type_name("N")
              ->transform(whole_number(1, max_round_limit))
              ->capture_default_str(),
          app.add_option("--course", match.course, "A short course: this checkpoint wins")
              ->type_name("N")
              ->transform(whole_number(1, max_checkpoints)),
          app.add_option("--option-cards", match.option_cards,
                         "Option cards that each robot starts with")
              ->type_name("N")
              ->transform(whole_number(0, max_held_options)),
          app.add_flag("--stand", match.stand,
                       "A checkpoint counts only for a robot that ends a register on it")};
}

void add_agent_commands(CLI::App& app, MatchOptions& match) {
  app.add_option(
         "--agent", match.agents,
         "Your program for an agent seat, as 'python3 my.py' or example; repeat it for more")
      ->type_name("COMMAND")
      ->allow_extra_args(false);
  app.add_option("--answer-limit", match.answer_limit_s, "For each turn of a player's program")
      ->type_name("SECONDS")
      ->check(between(least_answer_limit_s, most_answer_limit_s,
                      "a number of seconds from 0.01 to 3600"))
      ->capture_default_str();
}

CLI::Option* add_robot(CLI::App& app, int& id, const std::string& help) {
  return app.add_option("--robot", id, help)
      ->type_name("ID")
      ->transform(whole_number(1, max_robots));
}

void add_lab(CLI::App& app, LabOptions& lab) {
  add_robot(app, lab.robot_id, "Which robot of a calibrated condition, or of a board");
  add_params(app, lab.params_file, "A parameter file, instead of the defaults");
  app.add_option(
         "--correction", lab.correction,
         std::string("Instead of that of the parameters: ") + info(Parameter::correction).choices)
      ->type_name("NAME")
      ->check(not_empty());
  add_condition(app, lab.condition);
  add_seed(app, lab.seed);
  add_threads(app, lab.threads);
  add_json(app, lab.json);
}

}  // namespace rally
