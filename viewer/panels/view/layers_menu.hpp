// The Layers button and its list.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/scene/layers.hpp"

namespace rally {

void layers_menu(Pane& pane, const Rect& rect, const Snapshot& snapshot, Layers& layers, bool& open,
                 const CommandSink& send);

}  // namespace rally
