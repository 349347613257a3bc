// `rallytwin flash`: updates the firmware of a board's tiles, or lists it.
#pragma once

#include "cli/commands.hpp"

namespace rally {

struct FlashOptions {
  std::string image;  // empty for the one that was built with this program
  PortOptions port;
  bool list = false;
  bool json = false;
};

int run_flash(const FlashOptions& options);

}  // namespace rally
