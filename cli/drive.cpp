#include <fmt/core.h>

#include "cli/choices.hpp"
#include "cli/drive_table.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_output.hpp"
#include "cli/status_line.hpp"
#include "cli/text_output.hpp"
#include "host/parameters/parameter_file.hpp"
#include "twin/lab/drive_tally.hpp"

namespace rally {

int run_drive(const DriveCommandOptions& options) {
  constexpr int default_moves = 10'000;
  if (!options.robot.port.path.empty()) {
    return run_test_drive(options);
  }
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

}  // namespace rally
