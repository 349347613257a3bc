#include <algorithm>

#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/interrupt.hpp"
#include "cli/session_run.hpp"
#include "host/parameters/parameter_file.hpp"

namespace rally {

int run_tuning(const TuningOptions& options) {
  const WorldSettings world = chosen_world(options.twin);
  TuningStart start{.shown = true, .condition = world.condition, .seed = world.seed};
  if (!options.parameter_file.empty()) {
    start.parameters = load_parameters(options.parameter_file);
  }
  if (options.robot_to_fix > 0) {
    start.seat_to_fix = static_cast<Seat>(options.robot_to_fix - 1);
  }
  SessionSpec spec{.board = chosen_port(options.port), .record_file = options.record_file};
  if (options.port.path.empty()) {
    spec.board = TwinSpec{chosen_board({}), world, std::max(options.robots, options.robot_to_fix)};
  }
  require_display("the commands 'drive' and 'tune' need none");
  catch_interrupts();
  SessionRunner runner(spec, options.port.path.empty() ? viewing_speed : 1);
  return run_without_match(runner, {.tuning = start, .picture = options.picture});
}

}  // namespace rally
