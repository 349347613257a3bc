// Where the floor is dirty, uneven or poorly lit. Nothing is stored: each answer follows from the
// seed and the place, so the floor has no edge and is the same for every robot.
#pragma once

#include <cstdint>

#include "firmware/rules/geometry.hpp"
#include "twin/world/condition.hpp"

namespace rally {

struct FloorSpot {
  double x_mm = 0;
  double y_mm = 0;
};

class FloorFlaws {
 public:
  // A robot is switched on where it can see, or no tile could find its heading: so `start` has no
  // flaws in its light.
  FloorFlaws(const Condition& condition, std::uint64_t seed, Point start = {});

  [[nodiscard]] bool spoils_light_of(Point field) const { return field != start_; }

  [[nodiscard]] bool is_dirty(FloorSpot spot) const;

  // Beside a good LED's, of the one at this point of the LEDs' grid. A centre LED is never dead,
  // since its field could then not talk to a robot at all.
  [[nodiscard]] double led_strength(int column, int row, bool is_centre) const;

  static TilePoint tile_under(FloorSpot spot);

  // Of that tile's surface, which is warped as well as raised.
  [[nodiscard]] double height_mm(TilePoint tile, FloorSpot spot) const;

 private:
  enum class Kind : std::uint8_t { dirt, dim, dead, height };

  // From 0 to 1.
  [[nodiscard]] double chance(Kind kind, int x, int y) const;

  std::uint64_t key_;
  Point start_;
  double dirt_share_;
  double dim_share_;
  double dim_strength_;
  double dead_share_;
  double seam_step_mm_;
};

}  // namespace rally
