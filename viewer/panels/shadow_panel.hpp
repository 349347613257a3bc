// The shadow twin or the second recording in the window: its toggle, its card over the view, and
// its flags on the timeline.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

// The toggle with its top left at `corner`, and the card below it while the shadow is shown.
void shadow_panel(Pane& pane, Spot corner, const Snapshot& snapshot, const CommandSink& send);

// Across the timeline's track.
void difference_flags(Pane& pane, const Rect& track, const Snapshot& snapshot);

}  // namespace rally
