// What the spectator window has round its 3D view: the round, the timer, the overview and the
// result. Nothing in it reacts to the mouse.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/theme.hpp"

namespace rally {

// It has no timeline and no tabs, and all of it grows with the window, to be read from afar.
Layout spectator_layout(float width_px, float height_px);

// Runs one whole frame of Dear ImGui, whose draw data is then ready.
void spectator_frame(const Theme& theme, const Layout& layout, const Snapshot& snapshot);

}  // namespace rally
