// The timeline's bar: rounds below it, events above it, and a cursor to click or drag.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

void scrubber(Pane& pane, const Rect& rect, const Snapshot& snapshot, const CommandSink& send);

}  // namespace rally
