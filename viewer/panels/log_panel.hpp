// The event log in the side panel. A click on a line seeks to it.
#pragma once

#include "viewer/panels/log_scroll.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

void log_panel(Pane& pane, const Snapshot& snapshot, const CommandSink& send, LogScroll& scroll);

}  // namespace rally
