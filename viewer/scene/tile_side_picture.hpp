// One side of a tile as it looks from outside: a circuit board with its plug.
#pragma once

#include "viewer/scene/canvas.hpp"

namespace rally {

Canvas tile_side_picture();

}  // namespace rally
