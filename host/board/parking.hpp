// Where the parking tile may lie, and where it goes when a board does not say.
#pragma once

#include "host/board/board.hpp"

namespace rally {

constexpr Point middle_of(TilePoint tile) {
  return field_of(tile, fields_per_tile / 2);
}

// True for a place without a tile that shares an edge with one.
bool is_free_edge(const Board& board, TilePoint at);

// The free edge nearest to the docks, or else to checkpoint 1, or else to the south-west corner.
TilePoint default_parking(const Board& board);

}  // namespace rally
