#include "twin/world/floor_flaws.hpp"

#include <cmath>

#include "firmware/rules/random.hpp"

namespace rally {
namespace {

// Patches are squares whose side does not divide a field, so they cover LEDs in every possible way.
constexpr double patch_mm = 6.1;

constexpr double tile_mm = fields_per_tile_side * dimension::field_mm;

// From the south-west corner of tile 0.
double in_tiles(double mm) {
  return (mm + dimension::field_mm / 2) / tile_mm;
}

int whole_below(double value) {
  return static_cast<int>(std::floor(value));
}

}  // namespace

FloorFlaws::FloorFlaws(const Condition& condition, std::uint64_t seed, Point start)
    : key_(Random(seed, Concern::floor).next()),
      start_(start),
      dirt_share_(condition.dirt_percent / 100),
      dim_share_(condition.dim_leds_percent / 100),
      dim_strength_(condition.dim_level_percent / 100),
      dead_share_(condition.dead_leds_percent / 100),
      seam_step_mm_(condition.seam_step_mm) {}

double FloorFlaws::chance(Kind kind, int x, int y) const {
  const std::uint64_t place = std::uint64_t{static_cast<std::uint8_t>(kind)} << 32 |
                              std::uint64_t{static_cast<std::uint16_t>(x)} << 16 |
                              static_cast<std::uint16_t>(y);
  return static_cast<double>(scramble(key_ + scramble(place)) >> 11) * 0x1p-53;
}

bool FloorFlaws::is_dirty(FloorSpot spot) const {
  return chance(Kind::dirt, whole_below(spot.x_mm / patch_mm + 0.5),
                whole_below(spot.y_mm / patch_mm + 0.5)) < dirt_share_;
}

double FloorFlaws::led_strength(int column, int row, bool is_centre) const {
  if (!is_centre && chance(Kind::dead, column, row) < dead_share_) {
    return 0;
  }
  return chance(Kind::dim, column, row) < dim_share_ ? dim_strength_ : 1;
}

TilePoint FloorFlaws::tile_under(FloorSpot spot) {
  return {whole_below(in_tiles(spot.x_mm)), whole_below(in_tiles(spot.y_mm))};
}

double FloorFlaws::height_mm(TilePoint tile, FloorSpot spot) const {
  const auto edge = [&](int north) {
    return std::lerp(chance(Kind::height, 2 * tile.x, 2 * tile.y + north),
                     chance(Kind::height, 2 * tile.x + 1, 2 * tile.y + north),
                     in_tiles(spot.x_mm) - tile.x);
  };
  return seam_step_mm_ * std::lerp(edge(0), edge(1), in_tiles(spot.y_mm) - tile.y);
}

}  // namespace rally
