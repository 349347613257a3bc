// The strip below the 3D view: the scrubber, play and pause, the time and the speed.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

void timeline_panel(Pane& pane, const Snapshot& snapshot, const CommandSink& send);

}  // namespace rally
