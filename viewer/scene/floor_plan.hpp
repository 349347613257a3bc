// The floor as pieces that each show one field's picture. Equal fields share it, so it can be as
// sharp on the largest board as on the smallest.
#pragma once

#include <cstdint>
#include <vector>

#include "viewer/scene/field_art.hpp"
#include "viewer/scene/lens.hpp"

namespace rally {

struct FloorVertex {
  glm::vec2 position{};
  glm::vec2 texture_point{};
};

struct FloorPiece {
  glm::vec2 centre{};
  std::uint32_t first_vertex = 0;  // of four
};

// All pieces with one picture.
struct FloorPatch {
  FieldPrint print;
  std::vector<FloorPiece> pieces;
};

// It covers the tiles, the parking tile too, but not the openings of pits.
struct FloorPlan {
  std::vector<FloorVertex> vertices;
  std::vector<FloorPatch> patches;
  // All but the belts again, in few triangles, for one picture of the whole floor.
  std::vector<std::uint32_t> still_indices;
};

FloorPlan floor_plan(const Board& board);

// A part of `FloorInSight::indices`.
struct FloorBatch {
  int patch = 0;
  bool flat = false;  // seen at so flat an angle that one read of the picture would blur it
  std::size_t first = 0;
  std::size_t count = 0;
  float field_px = 0;  // how large its nearest field is on the screen
};

struct FloorInSight {
  std::vector<std::uint32_t> indices;
  std::vector<FloorBatch> batches;
  float field_px = 0;  // the largest of them
  bool even = true;    // no field is seen flat, or at less than half the size of another
};

FloorInSight floor_in_sight(const FloorPlan& plan, const Lens& lens);

}  // namespace rally
