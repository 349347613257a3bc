#include "serial_bridge/port_finder.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include "serial_bridge/pseudo_terminal.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

// Empty if there is none.
fs::path real_path(const fs::path& path) {
  std::error_code missing;
  return fs::canonical(path, missing);
}

std::string first_line(const fs::path& file) {
  std::string line;
  std::ifstream stream(file);
  std::getline(stream, line);
  return line;
}

// The nearest folder at or above `folder` that has this file; empty if none has.
fs::path folder_with(const char* file, fs::path folder) {
  for (std::error_code missing; folder.has_relative_path(); folder = folder.parent_path()) {
    if (fs::exists(folder / file, missing)) {
      return folder;
    }
  }
  return {};
}

}  // namespace

PortFinder::PortFinder(std::string path, DeviceFolders folders)
    : path_(std::move(path)), folders_(std::move(folders)) {
  const fs::path target = real_path(path_);
  const std::vector<UsbPort> ports = usb_ports();
  for (const UsbPort& port : ports) {
    if (!target.empty() && real_path(port.device) == target) {
      adapter_ = port;
      // Cheap adapters all have the same number.
      by_place_ = port.serial_number.empty() || std::ranges::any_of(ports, [&](const auto& other) {
                    return other.serial_number == port.serial_number && other.place != port.place;
                  });
    }
  }
}

// libserialport tells neither an adapter's place on the bus nor which of its ports this is.
std::vector<PortFinder::UsbPort> PortFinder::usb_ports() const {
  std::vector<UsbPort> ports;
  std::error_code unreadable;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(folders_.descriptions, unreadable)) {
    const fs::path port = real_path(entry.path() / "device");
    const fs::path interface = folder_with("bInterfaceNumber", port);
    if (interface.empty()) {
      continue;
    }
    const fs::path adapter = interface.parent_path();
    ports.push_back({folders_.devices / entry.path().filename(),
                     first_line(adapter / "idVendor") + ":" + first_line(adapter / "idProduct") +
                         ":" + first_line(interface / "bInterfaceNumber") + ":" +
                         first_line(port / "port_number"),
                     first_line(adapter / "serial"), adapter});
  }
  return ports;
}

std::optional<std::string> PortFinder::find_adapter(const UsbPort& wanted) const {
  std::vector<UsbPort> ports = usb_ports();
  std::erase_if(ports, [&](const UsbPort& port) {
    return port.model != wanted.model || port.serial_number != wanted.serial_number;
  });
  if (by_place_ || ports.size() > 1) {
    std::erase_if(ports, [&](const UsbPort& port) { return port.place != wanted.place; });
  }
  const fs::path target = ports.empty() ? fs::path() : real_path(ports.front().device);
  if (target.empty()) {
    return std::nullopt;
  }
  return real_path(path_) == target ? path_ : ports.front().device.string();
}

std::optional<std::string> PortFinder::find() const {
  if (adapter_) {
    return find_adapter(*adapter_);
  }
  // Once a pseudo-terminal has ended, its number may be that of somebody's shell.
  const fs::path target = real_path(path_);
  if (target.empty() || (target.parent_path() == "/dev/pts" && !links_to_own_terminal(path_))) {
    return std::nullopt;
  }
  return path_;
}

}  // namespace rally
