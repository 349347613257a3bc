#include <fmt/core.h>
#include <unistd.h>

#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_output.hpp"
#include "cli/robot_line.hpp"
#include "host/parameters/parameter_file.hpp"
#include "twin/lab/standard_drive.hpp"

namespace rally {
namespace {

TestDriveState drive(RobotLine& line, int moves, std::uint64_t seed) {
  const bool terminal = isatty(STDERR_FILENO) != 0;
  std::size_t shown = 0;
  line.send(command::StartTestDrive{*line.seat(), moves, seed});
  line.run_until([&](const Snapshot& now) {
    if (interrupted()) {
      line.send(command::StopTestDrive{});
    }
    if (terminal && now.test_drive.moves->size() != shown) {
      shown = now.test_drive.moves->size();
      fmt::print(stderr, "\r\033[KMove {} of {}\r", shown, moves);
    }
    return !now.test_drive.running;
  });
  if (terminal) {
    fmt::print(stderr, "\033[K");
  }
  return line.snapshot()->test_drive;
}

// Only its counts and times mean anything: a board cannot see where a robot is.
DriveSummary summary_of_reports(const std::vector<ReportedMove>& reported) {
  std::vector<DrivenMove> moves;
  moves.reserve(reported.size());
  for (const ReportedMove& move : reported) {
    moves.push_back({move.motion, move.report, {}, move.report.duration_ms * 1000});
  }
  return summarise(moves);
}

}  // namespace

int run_test_drive(const RobotOptions& options, int moves, std::uint64_t seed,
                   const std::string& params_file, const std::string& correction) {
  const auto given = chosen_parameters(params_file);
  const auto [parameter, value] =
 parse_assignment("correction=" + (correction.empty() ? "none" : correction));
  RobotLine line(options);
  if (!line.snapshot()->can_test_drive) {
    throw std::runtime_error(
        "a match is under way on this board; test moves have to wait for its end");
  }
  const Parameters own = line.snapshot()->tuning[*line.seat()].confirmed;
  Parameters trial = given.value_or(own);
  if (!correction.empty()) {
    trial.set(parameter, value);
  }
  const auto write = [&line](const Parameters& parameters) {
    line.send(command::SetParameters{line.seat(), parameters});
    line.finish_writing();
  };
  write(trial);
  const TestDriveState result = drive(line, moves, seed);
  write(own);
  line.close();
  if (!result.problem.empty()) {
    throw std::runtime_error(result.problem);
  }
  const DriveSummary summary = summary_of_reports(*result.moves);
  if (options.json) {
    fmt::print("{}\n", test_drive_json(summary));
  } else {
    fmt::print(
        "Robot {} drove {} moves in {:.2f} times the bare drive's time, and was lost on {}.\n"
        "A board cannot measure strays or errors; 'calibrate' estimates them from a recording.\n",
        options.id, summary.moves, summary.time_ratio, summary.lost);
  }
  return exit_done;
}

}  // namespace rally
