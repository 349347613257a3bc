#include <fmt/core.h>

#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/json_output.hpp"
#include "cli/robot_line.hpp"
#include "host/parameters/parameter_file.hpp"

namespace rally {
namespace {

std::string status_words(Seat seat, const RobotStatus& status) {
  const auto percent = [](int hundredths) { return fmt::format("{:+.2f} %", hundredths / 100.0); };
  return fmt::format(
      "Robot {}: its parameters are {}. Learned trims: left wheel {}, right wheel {}, wheel base "
      "{}.",
      seat + 1, status.stored ? "stored" : "not stored", percent(status.trims.left_wheel),
      percent(status.trims.right_wheel), percent(status.trims.wheel_base));
}

}  // namespace

int run_params_get(const ParamsOptions& options) {
  protect_other_files("--out", options.file, "parameter", load_parameters);
  RobotLine line(options.robot);
  const Seat seat = *line.seat();
  line.send(command::ReadTrims{seat});
  line.finish_writing();
  const auto now = line.snapshot();
  const RobotTuning& robot = now->tuning[seat];
  if (!options.file.empty()) {
    save_parameters(robot.confirmed, options.file);
  }
  if (options.robot.json) {
    fmt::print("{}\n", robot_json(seat, robot));
  } else if (options.file.empty()) {
    fmt::print("# {}\n{}", status_words(seat, robot.status), parameters_as_toml(robot.confirmed));
  } else {
    fmt::print("{}\n", status_words(seat, robot.status));
  }
  return exit_done;
}

int run_params_set(const ParamsOptions& options) {
  if (options.file.empty() && options.assignments.empty() && !options.store &&
      !options.reset_trims) {
    throw std::invalid_argument(
        "there is nothing to set; give NAME=VALUE, --params FILE, --store or --reset-trims");
  }
  const auto whole_set = chosen_parameters(options.file);
  std::vector<std::pair<Parameter, int>> values;
  values.reserve(options.assignments.size());
  for (const std::string& assignment : options.assignments) {
    values.push_back(parse_assignment(assignment));
  }
  RobotLine line(options.robot);
  const auto before = line.snapshot();
  if (whole_set) {
    line.send(command::SetParameters{line.seat(), *whole_set});
  }
  for (const auto& [parameter, value] : values) {
    line.send(command::SetParameter{line.seat(), parameter, value});
  }
  if (options.store) {
    line.send(command::StoreParameters{line.seat()});
  }
  if (options.reset_trims) {
    line.send(command::ResetTrims{line.seat()});
  }
  line.finish_writing();
  const auto now = line.snapshot();
  std::string list;
  for (const Seat seat : line.seats()) {
    if (options.robot.json) {
      list += (list.empty() ? "" : ",") + robot_json(seat, now->tuning[seat]);
    } else {
      const Parameters& had = before->tuning[seat].confirmed;
      const RobotTuning& robot = now->tuning[seat];
      fmt::print("{}\n  Changed: {}\n", status_words(seat, robot.status),
                 had == robot.confirmed ? "nothing" : describe_changes(had, robot.confirmed));
    }
  }
  if (options.robot.json) {
    fmt::print("[{}]\n", list);
  }
  return exit_done;
}

}  // namespace rally
