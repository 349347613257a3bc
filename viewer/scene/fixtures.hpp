// What stands on the edges of a board's fields.
#pragma once

#include <vector>

#include "viewer/scene/table_space.hpp"

namespace rally {

inline constexpr float wall_height_mm = 17;
inline constexpr float wall_reach_mm = 2.6F;  // to either side of the edge
inline constexpr float beam_height_mm = 10;

struct Fixture {
  Point at;
  Direction side = Direction::north;
  Edge edge;

  // The middle of the edge.
  [[nodiscard]] glm::vec2 foot() const { return centre_of(at) + unit(side) * half_field_mm; }

  // Into the field, which is where a laser or pusher acts.
  [[nodiscard]] Direction facing() const { return opposite(side); }
};

struct Fixtures {
  std::vector<Fixture> walls;  // mounts included, and each edge once
  std::vector<Fixture> lasers;
  std::vector<Fixture> pushers;
  std::vector<Fixture> doors;
};

Fixtures fixtures_of(const Board& board);

// How far to the left of the middle beam `number` of `count` runs.
inline float beam_offset_mm(int number, int count) {
  return (static_cast<float>(number) - static_cast<float>(count - 1) / 2) * 11;
}

// The north-west corner, where no robot reaches.
inline glm::vec2 flag_foot(Point checkpoint) {
  return centre_of(checkpoint) + glm::vec2(-20, 20);
}

}  // namespace rally
