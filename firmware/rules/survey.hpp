// The little that the conductor knows of the board: how far it reaches, where its portals are, and
// which rows and columns have lasers, and which checkpoint is the last.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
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

// What a tile tells the conductor of its fields.
struct TileFacts {
  // For each side, a bit for each of its three rows or columns with a laser mounted on that side.
  std::array<std::uint8_t, 4> laser_lines{};
  std::uint8_t highest_checkpoint = 0;
};

constexpr TileFacts facts_of_tile(const std::array<Field, fields_per_tile>& fields) {
  TileFacts facts;
  for (int number = 0; number < fields_per_tile; ++number) {
    const Point at = field_of({}, number);
    facts.highest_checkpoint = std::max(facts.highest_checkpoint, fields[number].checkpoint);
    for (const Direction side : all_directions) {
      if (fields[number].edge(side).beams > 0) {
        facts.laser_lines[index(side)] |= 1U << (step_x(side) == 0 ? at.x : at.y);
      }
    }
  }
  return facts;
}

class Survey {
 public:
  constexpr void add_tile(TilePoint tile, const TileFacts& facts) {
    last_checkpoint_ = std::max(last_checkpoint_, facts.highest_checkpoint);
    bounds_.include(tile);
    for (const Direction side : all_directions) {
      laser_lines_[index(side)] |= std::rotl(std::uint64_t{facts.laser_lines[index(side)]},
                                             line_of(field_of(tile, 6), side));
    }
  }

  // False if looking from `at` towards `side` can find no mount.
  [[nodiscard]] constexpr bool may_see_laser(Point at, Direction side) const {
    return (laser_lines_[index(side)] >> line_of(at, side) & 1U) != 0;
  }

  constexpr void add_portal(int color, Point at) {
    auto& pair = portals_[color];
    pair[pair[0].value_or(at) == at ? 0 : 1] = at;
  }

  [[nodiscard]] constexpr std::optional<Point> other_portal(int color, Point at) const {
    const auto& pair = portals_[color];
    return pair[pair[0] == at ? 1 : 0];
  }

  [[nodiscard]] constexpr bool has_lasers() const {
    return laser_lines_ != std::array<std::uint64_t, 4>{};
  }

  constexpr void set_last_checkpoint(std::uint8_t number) { last_checkpoint_ = number; }

  [[nodiscard]] constexpr int last_checkpoint() const { return last_checkpoint_; }
  [[nodiscard]] constexpr const Bounds& bounds() const { return bounds_; }

 private:
  // Lines wrap at 64, which no board is wide enough to notice.
  static constexpr int line_of(Point at, Direction side) {
    return (step_x(side) == 0 ? at.x : at.y) & 63;
  }

  Bounds bounds_;
  std::uint8_t last_checkpoint_ = 0;
  std::array<std::uint64_t, 4> laser_lines_{};
  std::array<std::array<std::optional<Point>, 2>, portal_colors> portals_{};
};

}  // namespace rally
