// The strip along the top: the source, the round and register, what is happening, and how far
// the picture can be trusted.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

void header_panel(Pane& pane, const Snapshot& snapshot);

}  // namespace rally
