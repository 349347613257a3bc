// A firmware's version as users read it.
#pragma once

#include <string>

#include "firmware/protocol/version_messages.hpp"

namespace rally {

// "0.1.0"
std::string version_number(const FirmwareVersion& version);

// "3fa2c410"
std::string version_build(const FirmwareVersion& version);

// "0.1.0 (3fa2c410)", or "built in" for a tile of the plain twin that has no image.
std::string version_text(const FirmwareVersion& version);

}  // namespace rally
