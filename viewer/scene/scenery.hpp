// What follows from the board alone, and so is worked out once for it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/models.hpp"

namespace rally {

struct Scenery {
  Fixtures fixtures;
  std::vector<TilePoint> tiles;
  std::vector<Point> lively_fields;  // with something on them that moves, other than a belt
  Solids solids;                     // that stand still
  // Of the robots that are users' models, and so have no wheels or eyes of ours.
  std::array<std::optional<float>, max_robots> own_robot_height_mm{};
};

Scenery scenery_of(const Board& board);

inline Instance standing_on(const Fixture& fixture, glm::vec3 offset = {}) {
  const float heading_rad = angle_of(fixture.facing());
  return {{fixture.foot() + rotated(offset, heading_rad), offset.z}, heading_rad};
}

inline Instance crusher_on(Point field, float height_mm) {
  return {{centre_of(field), height_mm}, pi / 4};
}

}  // namespace rally
