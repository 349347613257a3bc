#include "cli/choices.hpp"
#include "cli/session_run.hpp"

namespace rally {

int run_play(const PlayOptions& options) {
  SessionSpec spec{PortSpec{options.port.path, options.port.baud},
                   chosen_match(options.match, options.twin)};
  spec.parameters = chosen_parameters(options.run.params_file);
  if (options.port.path.empty()) {
    protect_board_file(options.board, options.run);
    spec.board = TwinSpec{chosen_board(options.board), chosen_world(options.twin)};
  }
  return run_session(spec, options.run);
}

}  // namespace rally
