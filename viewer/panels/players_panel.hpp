// The overview: the round's progress, and a row for each seat with its player, lives, damage,
// checkpoints, option cards and five registers. Rows are as large as the number of seats allows.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

void players_panel(Pane& pane, const Snapshot& snapshot);

}  // namespace rally
