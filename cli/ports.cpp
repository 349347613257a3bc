#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/text_output.hpp"

namespace rally {

int run_ports(const ListOptions& options) {
  const std::vector<PortInfo> ports = list_ports();
  if (options.json) {
    fmt::print("{}\n", ports_json(ports));
    return exit_done;
  }
  for (const PortInfo& port : ports) {
    fmt::print("{:<16} {}\n", port.name, printable(port.description));
  }
  if (ports.empty()) {
    fmt::print("There are no serial ports. 'rallytwin serve --pty LINK' makes a twin to try.\n");
  }
  return exit_done;
}

}  // namespace rally
