#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/session_run.hpp"

namespace rally {

int run_watch(const WatchOptions& options) {
  if (options.port.path.empty() && options.connect.empty()) {
    throw std::invalid_argument("--port or --connect is required; see 'rallytwin watch --help'");
  }
  const PortSpec port = chosen_port(options.port);
  if (options.connect.empty()) {
    return run_session({port}, options.run);
  }
  return run_session({RemoteSpec{parse_network_address(options.connect), port.patience}},
                     options.run);
}

}  // namespace rally
