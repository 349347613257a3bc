// The button that holds the robots, and while they are held a banner with their batteries. Both lie
// along the top of the 3D view.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

// Other buttons line up with it.
Rect hold_button_place(const Pane& pane);

// Before the view's own controls, or the camera would take its clicks.
void hold_panel(Pane& pane, const Snapshot& snapshot, const CommandSink& send);

}  // namespace rally
