// Finds the way in which a board lies on a table that has its shape and one more tile, the parking
// tile.
#pragma once

#include <optional>
#include <vector>

#include "host/board/board.hpp"

namespace rally {

// From the table's coordinates to the board's.
struct BoardFit {
  int quarters = 0;  // clockwise
  TilePoint shift;
  TilePoint parking;  // on the table

  [[nodiscard]] TilePoint on_board(TilePoint tile) const;
};

// The first of `table` is its parking tile, or the one that stands in for it. Of several ways it
// takes one that has the parking tile at `parking`, if that is given; then one that keeps a parking
// tile; then one that has it where the board says, or near there. Throws std::runtime_error, with
// the tiles that are missing or too many, if there is none.
BoardFit fit_board(const Board& board, const std::vector<TilePoint>& table, bool has_parking_tile,
                   std::optional<TilePoint> parking);

}  // namespace rally
