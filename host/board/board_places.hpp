// Places on a board: where it begins, how far apart two are, where its portals lie, and where it
// differs from another.
#pragma once

#include <cstdlib>

#include "host/board/board.hpp"

namespace rally {

// Its south-west field, from which board files and the lines for players' programs count.
inline Point origin_of(const Board& board) {
  return {board.south_west().x * fields_per_tile_side, board.south_west().y * fields_per_tile_side};
}

// Along rows and columns.
template <class Unit>
int steps_apart(Coordinates<Unit> a, Coordinates<Unit> b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

// By colour. A board without faults has a pair of each, or none.
using Portals = std::array<std::vector<Point>, portal_colors>;

inline Portals portals_of(const Board& board) {
  Portals portals;
  for (const Point at : board.field_points()) {
    if (const Field& field = *board.field(at); field.floor == Floor::portal) {
      portals.at(field.portal_color).push_back(at);
    }
  }
  return portals;
}

// `other` has all the tiles of `board`.
inline std::optional<Point> first_different_field(const Board& board, const Board& other) {
  for (const Point at : board.field_points()) {
    if (*board.field(at) != *other.field(at)) {
      return at;
    }
  }
  return std::nullopt;
}

}  // namespace rally
