// Everything on the table that moves or changes, at one moment and for one view.
#pragma once

#include "host/forecast/program_preview.hpp"
#include "host/session/snapshot.hpp"
#include "viewer/scene/layers.hpp"
#include "viewer/scene/quads.hpp"
#include "viewer/scene/scenery.hpp"

namespace rally {

struct MovingParts {
  Solids solids;
  Sprites sprites;
  std::vector<Instance> ghosts;  // robots to see through
  Sprites marks;                 // over everything
};

// `scenery` is that of the snapshot's board. `preview` is a player's secret, and may be null.
MovingParts moving_parts_of(const Snapshot& snapshot, const Scenery& scenery, const View& view,
                            const Layers& layers, const ProgramPreview* preview = nullptr);

}  // namespace rally
