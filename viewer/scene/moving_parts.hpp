// Everything on the table that moves or changes, at one moment and for one view.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/scene/layers.hpp"
#include "viewer/scene/quads.hpp"
#include "viewer/scene/scenery.hpp"

namespace rally {

struct MovingParts {
  Solids solids;
  Sprites sprites;
};

// `scenery` is that of the snapshot's board.
MovingParts moving_parts_of(const Snapshot& snapshot, const Scenery& scenery, const View& view,
                            const Layers& layers);

}  // namespace rally
