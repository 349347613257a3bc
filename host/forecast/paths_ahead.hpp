// Where the public programs will take each robot in the rest of the round.
#pragma once

#include <array>
#include <vector>

#include "host/telemetry/board_state.hpp"

namespace rally {

// A field that a robot will reach in this round.
struct Waypoint {
  Point at;
  bool jump = false;   // through a portal
  bool fatal = false;  // it is destroyed there
};

using Paths = std::array<std::vector<Waypoint>, max_robots>;

// Without the fields that a robot has already driven. Empty while programs are secret.
Paths paths_ahead(const BoardState& state);

}  // namespace rally
