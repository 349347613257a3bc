// The faces of the table itself: the shafts of its pits, its sides and edges, and the ground round
// it.
#pragma once

#include "viewer/scene/models.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

// For `tile_side_picture`, wherever no other tile adjoins.
Quads side_quads(const Board& board);

// The pits' shafts, and the table's shadow on the ground.
Mesh underworld(const Board& board);

// The aluminium angles and the covers' edges on the open sides, and the pits' lips.
void add_table_trim(Solids& solids, const Board& board);

}  // namespace rally
