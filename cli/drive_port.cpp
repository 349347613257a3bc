#include <fmt/core.h>

#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_output.hpp"
#include "cli/robot_line.hpp"

namespace rally {
namespace {

TestDriveState drive(RobotLine& line, int moves, std::uint64_t seed) {
  StatusLine status;
  line.send(command::StartTestDrive{*line.seat(), moves, seed});
  line.run_until([&](const Snapshot& now) {
    if (interrupted()) {
      line.send(command::StopTestDrive{});
    }
    status.update("Driving", static_cast<double>(now.test_drive.moves->size()) / moves);
    return !now.test_drive.running;
  });
  return line.snapshot()->test_drive;
}

}  // namespace

int run_test_drive(const DriveCommandOptions& options) {
  constexpr int default_moves = 200;  // about five minutes
  const LabOptions& lab = options.lab;
  const Parameters given = chosen_parameters(lab);
  RobotLine line(RobotOptions{options.robot.port, lab.robot_id, options.robot.record_file});
  if (!line.snapshot()->can_test_drive) {
    throw std::runtime_error(
        "a match is under way on this board; test moves have to wait for its end");
  }
  const Parameters own = line.snapshot()->tuning[*line.seat()].confirmed;
  Parameters trial = lab.params_file.empty() ? own : given;
  if (!lab.correction.empty()) {
    trial.set(Parameter::correction, given[Parameter::correction]);
  }
  const auto write = [&line](const Parameters& parameters) {
    line.send(command::SetParameters{line.seat(), parameters});
    line.finish_writing();
  };
  write(trial);
  const TestDriveState result = drive(line, options.moves.value_or(default_moves), lab.seed);
  write(own);
  line.close();
  if (!result.problem.empty()) {
    throw std::runtime_error(result.problem);
  }
  const TestDriveFigures figures = figures_of(*result.moves);
  if (lab.json) {
    fmt::print("{}\n", test_drive_json(figures));
  } else {
    fmt::print(
        "Robot {}: {}.\nA board cannot see strays; 'calibrate' measures a robot from a "
        "recording.\n",
        lab.robot_id, describe_figures(figures));
  }
  return exit_done;
}

}  // namespace rally
