// The button that holds the robots, and while they are held a banner with their batteries. That
// lies between the bar and the 3D view, which makes room for it.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

// It takes its room from the right of the bar's `row`.
void hold_button(Pane& bar, Rect& row, const Snapshot& snapshot, const CommandSink& send);

// While the robots are held, it takes its room from the top of `view`.
void hold_banner(const Theme& theme, Rect& view, const Snapshot& snapshot, const CommandSink& send);

}  // namespace rally
