// The little that the conductor knows of the board: how far it reaches and where its portals are.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "firmware/rules/field.hpp"

namespace rally {

// The smallest rectangle round some fields.
struct Bounds {
  Point south_west{127, 127};
  Point north_east{-128, -128};

  constexpr void include(TilePoint tile) {
    const Point low = field_of(tile, 6);
    const Point high = field_of(tile, 2);
    south_west = {std::min(south_west.x, low.x), std::min(south_west.y, low.y)};
    north_east = {std::max(north_east.x, high.x), std::max(north_east.y, high.y)};
  }

  [[nodiscard]] constexpr bool contains(int x, int y) const {
    return x >= south_west.x && x <= north_east.x && y >= south_west.y && y <= north_east.y;
  }

  [[nodiscard]] constexpr int fields_to_rim(Point from, Direction direction) const {
    const std::array distances{north_east.y - from.y, north_east.x - from.x, from.y - south_west.y,
                               from.x - south_west.x};
    return distances[index(direction)];
  }
};

class Survey {
 public:
  constexpr void add_portal(int color, Point at) {
    auto& pair = portals_[color];
    pair[pair[0] ? 1 : 0] = at;
  }

  [[nodiscard]] constexpr std::optional<Point> other_portal(int color, Point at) const {
    const auto& pair = portals_[color];
    return pair[pair[0] == at ? 1 : 0];
  }

  Bounds bounds;

 private:
  std::array<std::array<std::optional<Point>, 2>, portal_colors> portals_{};
};

}  // namespace rally
