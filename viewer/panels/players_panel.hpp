// A row for each seat: lives, damage, checkpoints and the five cards. Rows are as large as the
// number of seats allows.
#pragma once

#include "host/telemetry/board_state.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

void players_panel(Pane& pane, const BoardState& state);

}  // namespace rally
