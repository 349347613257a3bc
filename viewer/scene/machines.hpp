// The factory's moving parts, other than belts and beams.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/scene/quads.hpp"
#include "viewer/scene/robot_figures.hpp"
#include "viewer/scene/scenery.hpp"

namespace rally {

// Gears, portals, oil and the glow of fires.
void add_floor_machines(Sprites& sprites, const Snapshot& snapshot, const Scenery& scenery);

// Pushers, doors, crushers, flames and flags.
void add_standing_machines(Solids& solids, Sprites& sprites, const Snapshot& snapshot,
                           const Scenery& scenery, const std::vector<Figure>& figures);

}  // namespace rally
