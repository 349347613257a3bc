// The counters of the selected tile or wire, what can be done to it on a twin, and the view's key.
#pragma once

#include "viewer/panels/network/network_overlay.hpp"

namespace rally {

void mesh_panel(Pane& pane, const Snapshot& snapshot, const NetworkMap& map,
                const MeshPart& selected, const CommandSink& send);

}  // namespace rally
