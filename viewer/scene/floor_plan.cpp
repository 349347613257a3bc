#include "viewer/scene/floor_plan.hpp"

#include <algorithm>
#include <bitset>
#include <limits>
#include <utility>

#include "viewer/scene/quads.hpp"

namespace rally {
namespace {

constexpr float field_radius_mm = 0.71F * field_side_mm;
constexpr float flat_sine = 0.42F;
constexpr float least_flat_px = 24;  // smaller fields are a blur either way

// `part` is against the field's centre, and the picture is turned by `angle_rad`.
void add_piece(FloorPlan& plan, const FieldPrint& print, Point at, const Area& part,
               float angle_rad = 0) {
  auto patch = std::ranges::find(plan.patches, print, &FloorPatch::print);
  if (patch == plan.patches.end()) {
    patch = plan.patches.insert(patch, {print});
  }
  patch->pieces.push_back({centre_of(at), static_cast<std::uint32_t>(plan.vertices.size())});
  for (const glm::vec2 corner : corners_of(part)) {
    plan.vertices.push_back(
        {centre_of(at) + corner, rotated(corner, -angle_rad) / field_side_mm + 0.5F});
  }
}

void add_still(FloorPlan& plan, const Area& area) {
  const auto first = static_cast<std::uint32_t>(plan.vertices.size());
  for (const glm::vec2 corner : corners_of(area)) {
    plan.vertices.push_back({corner});
  }
  add_quad(plan.still_indices, {first, first + 1, first + 2, first + 3});
}

// One quad for a whole block: a software rasteriser shades the pixels on edges twice. None is
// larger than a tile, since the sheen is taken at its corners.
void add_still_blocks(FloorPlan& plan, const Board& board, TilePoint tile) {
  const Point corner = field_of(tile, 6);
  const auto place = [corner](int x, int y) { return Point(corner.x + x, corner.y + y); };
  std::array<std::bitset<fields_per_tile_side>, fields_per_tile_side> rows_left;
  for (int y = 0; y < fields_per_tile_side; ++y) {
    for (int x = 0; x < fields_per_tile_side; ++x) {
      const Field& field = *board.field(place(x, y));
      rows_left[y][x] = field.floor != Floor::pit && !field.is_belt();
    }
  }
  for (int south = 0; south < fields_per_tile_side; ++south) {
    for (int west = 0; west < fields_per_tile_side; ++west) {
      std::bitset<fields_per_tile_side> run;
      for (int x = west; x < fields_per_tile_side && rows_left[south][x]; ++x) {
        run.set(x);
      }
      if (run.none()) {
        continue;
      }
      int beyond = south;
      for (; beyond < fields_per_tile_side && (rows_left[beyond] & run) == run; ++beyond) {
        rows_left[beyond] &= ~run;
      }
      const Point last = place(west + static_cast<int>(run.count()) - 1, beyond - 1);
      add_still(plan, area_of(place(west, south)).joined(area_of(last)));
    }
  }
}

void add_field(FloorPlan& plan, const Board& board, Point at) {
  FieldPrint print = print_of(board, at);
  Field& field = print.field;
  if (field.floor == Floor::pit) {
    const PitShape shape(board, at);
    for (int cell = 0; cell < 9; ++cell) {
      if (shape.is_rim(cell % 3 - 1, cell / 3 - 1)) {
        const Area rim = PitShape::cell_area(cell % 3 - 1, cell / 3 - 1);
        add_piece(plan, print, at, rim);
        add_still(plan, {rim.low + centre_of(at), rim.high + centre_of(at)});
      }
    }
  } else if (field.is_belt() && !field.has_socket() && field.dock == 0) {
    // Nothing on it has to stay upright, so one picture serves all four ways.
    const Direction exit = std::exchange(field.exit, Direction::east);
    add_piece(plan, print, at, area_of(Point{}), angle_of(exit));
  } else {
    add_piece(plan, print, at, area_of(Point{}));
  }
}

}  // namespace

FloorPlan floor_plan(const Board& board) {
  FloorPlan plan;
  for (const Point at : board.field_points()) {
    add_field(plan, board, at);
  }
  for (const TilePoint tile : board.tile_points()) {
    add_still_blocks(plan, board, tile);
  }
  add_still(plan, area_of(board.parking));
  for (int number = 0; number < fields_per_tile; ++number) {
    add_piece(plan, {.plate = FieldPrint::Plate::parking}, field_of(board.parking, number),
              area_of(Point{}));
  }
  return plan;
}

FloorInSight floor_in_sight(const FloorPlan& plan, const Lens& lens) {
  const glm::vec3 eye = lens.view().eye;
  FloorInSight sight;
  float smallest_px = std::numeric_limits<float>::max();
  std::array<std::vector<std::uint32_t>, 2> indices;  // steep and flat
  for (int patch = 0; patch < std::ssize(plan.patches); ++patch) {
    float largest_px = 0;
    for (const auto& [at, first] : plan.patches[patch].pieces) {
      const glm::vec3 centre{at, 0};
      if (!lens.sees(centre, field_radius_mm)) {
        continue;
      }
      const float field_px = lens.pixels_per_mm(centre) * field_side_mm;
      const bool low = eye.z < flat_sine * glm::distance(eye, centre);
      const bool flat = low && field_px > least_flat_px;
      sight.even = sight.even && !low;
      smallest_px = std::min(smallest_px, field_px);
      largest_px = std::max(largest_px, field_px);
      add_quad(indices[flat ? 1 : 0], {first, first + 1, first + 2, first + 3});
    }
    for (const bool flat : {false, true}) {
      std::vector<std::uint32_t>& found = indices[flat ? 1 : 0];
      if (!found.empty()) {
        sight.batches.push_back({patch, flat, sight.indices.size(), found.size(), largest_px});
        sight.indices.insert(sight.indices.end(), found.begin(), found.end());
        found.clear();
      }
    }
    sight.field_px = std::max(sight.field_px, largest_px);
  }
  sight.even = sight.even && sight.field_px <= 2 * smallest_px;
  return sight;
}

}  // namespace rally
