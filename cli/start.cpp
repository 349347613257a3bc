#include "cli/display.hpp"
#include "cli/session_run.hpp"

namespace rally {

int run_start(const StartOptions& /*options*/) {
  require_display("see 'rallytwin --help' for the commands that need none");
  SessionRunner runner;
  return run_without_match(runner, {});
}

}  // namespace rally
