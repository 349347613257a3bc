// The shadow twin or the second recording in the window: its card over the view, and its flags on
// the timeline.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

// With its top left at `corner`, while the shadow is shown.
void shadow_card(Pane& pane, Spot corner, const Snapshot& snapshot, const CommandSink& send);

// Across the timeline's track.
void difference_flags(Pane& pane, const Rect& track, const Snapshot& snapshot);

}  // namespace rally
