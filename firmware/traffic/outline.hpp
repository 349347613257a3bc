// Where robots can drive: every tile, the parking tile too. Walls and pits are only printed.
#pragma once

#include "firmware/mesh/tile_set.hpp"
#include "firmware/rules/survey.hpp"

namespace rally {

// The largest board and the parking tile beside it.
inline constexpr int max_table_side = max_board_side + fields_per_tile_side;

struct Outline {
  TileSet tiles;
  Bounds bounds;
  TilePoint parking;

  constexpr void add(TilePoint tile) {
    tiles.add(tile);
    bounds.include(tile);
  }

  [[nodiscard]] constexpr bool has(Point field) const {
    return bounds.contains(field.x, field.y) && tiles.has(tile_of(field));
  }

  [[nodiscard]] constexpr bool in_parking(Point field) const { return tile_of(field) == parking; }

  [[nodiscard]] constexpr bool within_limit() const {
    return bounds.north_east.x - bounds.south_west.x < max_table_side &&
           bounds.north_east.y - bounds.south_west.y < max_table_side;
  }
};

}  // namespace rally
