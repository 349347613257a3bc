// The strip along the top: the source, the round and register, what is happening, and how far
// the picture can be trusted.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

enum class Shown { match, tuning, network };

// What all workspaces have: the switch between them, and the source. Returns the room that is
// left.
Rect header_start(Pane& pane, const Snapshot& snapshot, Shown& shown);

// One for each register, which fills when that is complete.
void progress_cells(Pane& pane, const Rect& rect, const Progress& progress, Font font);

void match_header(Pane& pane, Rect rest, const Snapshot& snapshot);

}  // namespace rally
