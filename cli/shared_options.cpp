#include "cli/shared_options.hpp"

#include <limits>

#include "cli/usage.hpp"
#include "firmware/rules/robot.hpp"
#include "twin/lab/condition_file.hpp"

namespace rally {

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
  return app.add_option("--record", file, "Record to this MCAP file")
      ->type_name("FILE")
      ->check(not_empty());
}

CLI::Option* add_params(CLI::App& app, std::string& file, const std::string& help) {
  return app.add_option("--params", file, help)->type_name("FILE")->check(not_empty());
}

}  // namespace rally
