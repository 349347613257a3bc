// Makes boards to race on. A recipe gives the same board on every machine.
#pragma once

#include "host/board/board.hpp"
#include "host/board/generate/board_recipe.hpp"

namespace rally {

// The board has no findings. Densities are met as far as there is room, and thinned out if no
// course gets through. Throws std::invalid_argument for a recipe beyond the limits, a picture that
// cannot be read, or too little floor for the docks and checkpoints.
Board generate_board(const BoardRecipe& recipe);

}  // namespace rally
