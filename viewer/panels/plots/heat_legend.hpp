// What the colours of the heat map stand for, over the 3D view.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/scene/layers.hpp"

namespace rally {

// In the lower right corner. Nothing without a heat map or the potential field, which covers it.
void heat_legend(Pane& pane, const Snapshot& snapshot, const Layers& layers);

}  // namespace rally
