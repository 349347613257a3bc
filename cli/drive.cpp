#include <fmt/core.h>

#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/drive_table.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_output.hpp"
#include "cli/robot_line.hpp"
#include "cli/status_line.hpp"
#include "cli/text_output.hpp"
#include "host/parameters/parameter_file.hpp"
#include "twin/lab/drive_tally.hpp"

namespace rally {
namespace {

TestDriveState test_drive(RobotLine& line, int moves, std::uint64_t seed) {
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

int drive_on_port(const DriveCommandOptions& options) {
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
  const TestDriveState result = test_drive(line, options.moves.value_or(default_moves), lab.seed);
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

int drive_on_twin(const DriveCommandOptions& options) {
  constexpr int default_moves = 10'000;
  const LabOptions& lab = options.lab;
  const DriveOptions drive{chosen_condition(lab), chosen_parameters(lab), lab.seed,
                           options.moves.value_or(default_moves)};
  catch_interrupts();
  StatusLine status;
  DriveTally tally;
  drive_runs(drive, 0, lab.threads, {}, [&](const DrivenRun& run) {
    tally.add(run);
    status.update("Driving", 1.0 * tally.moves() / drive.moves);
    return !interrupted();
  });
  status.clear();
  if (tally.moves() < drive.moves) {
    fmt::print(stderr, "Stopped after {} of {} moves.\n", tally.moves(), drive.moves);
  }
  if (lab.json) {
    fmt::print("{}\n", drive_json(tally.statistics()));
  } else {
    fmt::print("Correction {}, condition {}, seed {}\n",
               choices_of(info(Parameter::correction))[drive.parameters[Parameter::correction]],
               printable(drive.condition.name), drive.seed);
    print_drive_table(tally.statistics());
  }
  return exit_done;
}

}  // namespace

int run_drive(const DriveCommandOptions& options) {
  return options.robot.port.path.empty() ? drive_on_twin(options) : drive_on_port(options);
}

}  // namespace rally
