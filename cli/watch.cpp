#include "cli/session_run.hpp"

namespace rally {

int run_watch(const WatchOptions& options) {
  return run_session({PortSpec{options.port.path, options.port.baud}}, options.run);
}

}  // namespace rally
