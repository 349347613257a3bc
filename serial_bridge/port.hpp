// Serial ports as Links: real devices through libserialport, and pseudo-terminals.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "serial_bridge/port_finder.hpp"
#include "serial_bridge/reconnecting_link.hpp"

namespace rally {

inline constexpr int default_baud = 115200;

// Opens the port at 8N1 without flow control, locks it, and discards what arrived before. `path`
// may be a symbolic link. Throws std::invalid_argument if it is missing, forbidden, busy or no
// serial port. A signal makes the link's `receive` return before its deadline.
std::unique_ptr<Link> open_port(const std::string& path, int baud = default_baud);

// The same, but whenever the port vanishes it is looked for and opened again.
std::unique_ptr<Link> keep_port_open(const std::string& path, int baud = default_baud,
                                     const DeviceFolders& folders = {},
                                     BoardTime interval = reconnect_interval);

struct PortInfo {
  std::string name;
  std::string description;
};

// The real devices, by name.
std::vector<PortInfo> list_ports();

}  // namespace rally
