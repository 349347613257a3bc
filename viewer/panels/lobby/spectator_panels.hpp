// What an audience sees round the 3D view, in the spectator window, a presentation or a video: the
// round, the timer, the overview or the scoreboard, and the result. Nothing reacts to the mouse.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/theme.hpp"

namespace rally {

// It has no timeline and no tabs, and all of it grows with the window, to be read from afar.
Layout spectator_layout(float width_px, float height_px);

// The same with the scoreboard in the timeline's place, and no side panel.
Layout presentation_layout(float width_px, float height_px);

// The snapshot is a `public_view`.
void audience_panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot);

// The same as one whole frame of Dear ImGui, whose draw data is then ready.
void spectator_frame(const Theme& theme, const Layout& layout, const Snapshot& snapshot);

}  // namespace rally
