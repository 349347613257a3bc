#include "cli/choices.hpp"
#include "cli/session_run.hpp"

namespace rally {

namespace {

FlagChoice chosen_flags(const PlayOptions& options) {
  const bool twin = options.port.path.empty();
  if (options.register_flags) {
    return twin && options.run.headless ? FlagChoice::by_twin : FlagChoice::by_player;
  }
  return twin || options.run.headless ? FlagChoice::never : FlagChoice::if_missing;
}

}  // namespace

int run_play(const PlayOptions& options) {
  SessionSpec spec{PortSpec{options.port.path, options.port.baud},
                   chosen_match(options.match, options.twin)};
  spec.parameters = chosen_parameters(options.run.params_file);
  spec.register_flags = chosen_flags(options);
  if (options.port.path.empty()) {
    protect_board_file(options.board, options.run);
    spec.board = TwinSpec{chosen_board(options.board), chosen_world(options.twin)};
  }
  return run_session(spec, options.run);
}

}  // namespace rally
