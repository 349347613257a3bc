// The registering of flags, over the 3D view: the button that starts it, the card that says what to
// do next, and a twin's sockets to click on.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/scene/orbit_camera.hpp"

namespace rally {

// Only between matches. It takes its room from the left of `row`.
void set_flags_button(Pane& pane, Rect& row, const Snapshot& snapshot, const CommandSink& send);

// Only while flags are being registered, or after that has failed. True if it is shown.
bool flag_card(Pane& pane, const Snapshot& snapshot, const CommandSink& send);

// `touch` is that of the 3D view. A click that moved the camera counts for nothing.
void click_sockets(Pane& pane, const Touch& touch, const OrbitCamera& camera,
                   const Snapshot& snapshot, const CommandSink& send);

}  // namespace rally
