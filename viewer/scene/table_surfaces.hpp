// The faces of the table itself: its floor, its belts, the shafts of its pits, its sides, and the
// ground round it.
#pragma once

#include <vector>

#include "viewer/scene/mesh.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

struct BeltVertex {
  glm::vec3 position{};
  glm::vec2 texture_point{};
  // In fields from the centre: towards the side that feeds it, and towards the exit.
  glm::vec2 in_field{};
  // Each 0 or 1.
  float express = 0;
  float fed_from_behind = 0;
  float fed_from_side = 0;
  float fed_from_both_sides = 0;
};

// Both take their texture from `floor`, and together cover all but the openings of the pits.
Quads floor_quads(const Board& board, const Canvas& floor);
std::vector<BeltVertex> belt_quads(const Board& board, const Canvas& floor);

// For `tile_side_picture`, wherever no other tile adjoins.
Quads side_quads(const Board& board);

// The pits' shafts, and the table's shadow on the ground.
Mesh underworld(const Board& board);

}  // namespace rally
