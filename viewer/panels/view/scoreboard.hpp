// The ranking in one row, to be read from afar: each seat's place, name, checkpoints, damage and
// lives, and the card that it plays.
#pragma once

#include "host/telemetry/board_state.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

inline constexpr float scoreboard_height = 76;

void scoreboard(Pane& pane, const BoardState& state);

}  // namespace rally
