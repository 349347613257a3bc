// Makes libserialport take a pseudo-terminal for a real device. The test program stands in for the
// few C library calls by which it tells them apart.
#pragma once

#include <string>

namespace rally {

// Acts while it exists.
struct SerialShim {
  // The names in `device_list`, a folder, are the devices that libserialport lists.
  explicit SerialShim(std::string device_list = {});
  SerialShim(const SerialShim&) = delete;
  SerialShim& operator=(const SerialShim&) = delete;
  ~SerialShim();

  std::string list_folder;
  int modem_line_calls = 0;  // only libserialport makes these
};

}  // namespace rally
