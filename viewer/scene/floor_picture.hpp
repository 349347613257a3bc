// The whole floor as one picture, with the shadows of all that stands still.
#pragma once

#include "viewer/scene/canvas.hpp"
#include "viewer/scene/fixtures.hpp"

namespace rally {

// It covers `table_area`, and is clear where belts show through.
Canvas floor_picture(const Board& board, const Fixtures& fixtures);

}  // namespace rally
