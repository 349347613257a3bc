#include "serial_bridge/version_text.hpp"

#include <fmt/format.h>

namespace rally {

std::string version_number(const FirmwareVersion& version) {
  return fmt::format("{}", fmt::join(version.number, "."));
}

std::string version_build(const FirmwareVersion& version) {
  return fmt::format("{:08x}", version.build);
}

std::string version_text(const FirmwareVersion& version) {
  return version == FirmwareVersion{}
             ? "built in"
             : fmt::format("{} ({})", version_number(version), version_build(version));
}

}  // namespace rally
