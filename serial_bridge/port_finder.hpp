// Finds a port again after it has been away, and never takes another for it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace rally {

struct DeviceFolders {
  std::filesystem::path descriptions = "/sys/class/tty";
  std::filesystem::path devices = "/dev";
};

class PortFinder {
 public:
  // Notes what `path` is now.
  explicit PortFinder(std::string path, DeviceFolders folders = {});

  // A USB adapter is found under any name, by its serial number, or by its place on the bus if it
  // has no number of its own. A link to a pseudo-terminal is followed anew.
  [[nodiscard]] std::optional<std::string> find() const;

 private:
  struct UsbPort {
    std::filesystem::path device;
    std::string model;  // with the interface, since one adapter may have several ports
    std::string serial_number;
    std::filesystem::path place;
  };

  [[nodiscard]] std::vector<UsbPort> usb_ports() const;
  [[nodiscard]] std::optional<std::string> find_adapter(const UsbPort& wanted) const;

  std::string path_;
  DeviceFolders folders_;
  std::optional<UsbPort> adapter_;
  bool by_place_ = false;
};

}  // namespace rally
