// How the window's tuning workspace starts.
#pragma once

#include <cstdint>
#include <optional>

#include "firmware/protocol/parameters.hpp"
#include "firmware/rules/robot.hpp"
#include "twin/world/condition.hpp"

namespace rally {

struct TuningStart {
  bool shown = false;                    // and not the match
  std::optional<Parameters> parameters;  // on the sliders; none for those of the first robot
  Condition condition = typical_condition;
  std::uint64_t seed = 1;
  std::optional<Seat> seat_to_fix;  // opens the guided fix, which waits for the user to start it
};

}  // namespace rally
