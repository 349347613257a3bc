// What lies on the floor across the fields' own pictures: the tiles' frames, and shadows. These
// sprites are to be drawn only where there is floor.
#pragma once

#include "viewer/scene/lens.hpp"
#include "viewer/scene/quads.hpp"
#include "viewer/scene/scenery.hpp"

namespace rally {

// The seams and the corner angles' tops, and the arrowheads of pushers.
void add_floor_marks(Sprites& sprites, const Scenery& scenery, const Lens& lens);

// The dark at the foot of things.
void add_contact_shadows(Sprites& sprites, const Solids& solids, const Lens& lens);

// What the light casts, for pictures that have no shadow map.
void add_cast_shadows(Sprites& sprites, const Solids& solids, const Lens& lens);

}  // namespace rally
