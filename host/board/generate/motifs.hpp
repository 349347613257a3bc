// The figures that generated boards are made of: belt loops, runs that feed them, lasers between
// walls, and so on.
#pragma once

#include "firmware/rules/random.hpp"
#include "host/board/generate/board_recipe.hpp"
#include "host/board/generate/building_site.hpp"

namespace rally {

// A proposal, for which the site may have no room. `placed` elements of the kind are there already.
Motif propose_motif(Ingredient kind, int placed, const BuildingSite& site, Random& random);

// A loop of `floor` round the middle of the board.
Motif propose_centrepiece(Floor floor, const BuildingSite& site, Random& random);

}  // namespace rally
