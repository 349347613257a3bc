// A set of tile places. Coordinates wrap at 32, which no table is wide enough to notice.
#pragma once

#include <array>
#include <cstdint>

#include "firmware/rules/geometry.hpp"

namespace rally {

class TileSet {
 public:
  [[nodiscard]] constexpr bool has(TilePoint tile) const {
    return (rows_[tile.y & 31] & bit(tile)) != 0;
  }
  constexpr void add(TilePoint tile) { rows_[tile.y & 31] |= bit(tile); }

  friend constexpr bool operator==(const TileSet&, const TileSet&) = default;

 private:
  static constexpr std::uint32_t bit(TilePoint tile) { return std::uint32_t{1} << (tile.x & 31); }

  std::array<std::uint32_t, 32> rows_{};
};

}  // namespace rally
