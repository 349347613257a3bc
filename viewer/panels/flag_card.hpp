// The registering of flags, over the 3D view: the button that starts it, the card that says what to
// do next, and a twin's sockets to click on.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/scene/view.hpp"

namespace rally {

// Only between matches. It takes its room from the right of the bar's `row`.
void set_flags_button(Pane& pane, Rect& row, const Snapshot& snapshot, const CommandSink& send);

// Only while flags are being registered, or after that has failed. True if it is shown.
bool flag_card(Pane& pane, const Snapshot& snapshot, const CommandSink& send);

// `spot` is where the 3D view was clicked.
void click_sockets(const View& view, glm::vec2 spot, const Snapshot& snapshot,
                   const CommandSink& send);

}  // namespace rally
