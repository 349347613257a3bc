#include "viewer/scene/table_surfaces.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "viewer/scene/field_shapes.hpp"

namespace rally {
namespace {

constexpr float pit_depth_mm = 44;
constexpr float shadow_reach_mm = 46;

// An edge, with the side from which it is seen on its right.
struct Border {
  glm::vec2 from{};
  glm::vec2 to{};
  glm::vec2 facing{};
};

Border border_of(const Area& area, Direction side) {
  const glm::vec2 reach = area.size() / 2.0F;
  const glm::vec2 middle = area.centre() + unit(side) * reach;
  const glm::vec2 along = left_of(unit(side)) * reach;
  return {middle - along, middle + along, unit(side)};
}

float brightness_of(const Border& border) {
  return 0.84F + 0.3F * glm::dot(border.facing, glm::vec2(towards_light));
}

std::vector<Border> open_sides(const Board& board) {
  std::vector<Border> sides;
  for (const TilePoint tile : table_tiles(board)) {
    for (const Direction side : all_directions) {
      if (!has_tile(board, tile.towards(side))) {
        sides.push_back(border_of(area_of(tile), side));
      }
    }
  }
  return sides;
}

Area pit_cell(Point pit, int x, int y) {
  const Area cell = PitShape::cell_area(x, y);
  return {cell.low + centre_of(pit), cell.high + centre_of(pit)};
}

MeshVertex unlit(glm::vec2 at, float z, Color color) {
  return {.position = {at, z}, .material = {.color = color, .glowing = 1}};
}

// A steel lip, then darkness.
void add_shaft_wall(Mesh& mesh, const Border& border) {
  const auto add_band = [&](float top, Color above, float bottom, Color below) {
    const float light = brightness_of(border);
    mesh.add_face({unlit(border.from, bottom, below), unlit(border.to, bottom, below),
                   unlit(border.to, top, above * light), unlit(border.from, top, above * light)});
  };
  add_band(0, rgb(0x59626f), -20, rgb(0x16181e));
  add_band(-20, rgb(0x1a1d24), -pit_depth_mm, rgb(0x030305));
}

// Where the rims of all pits end.
std::vector<Border> pit_edges(const Board& board) {
  std::vector<Border> edges;
  for (const Point pit : board.field_points()) {
    if (board.field(pit)->floor != Floor::pit) {
      continue;
    }
    const PitShape shape(board, pit);
    for (int cell = 0; cell < 9; ++cell) {
      const Point at{cell % 3 - 1, cell / 3 - 1};
      for (const Direction side : all_directions) {
        const Point next = at.towards(side);
        if (std::abs(next.x) <= 1 && std::abs(next.y) <= 1 && shape.is_rim(at.x, at.y) &&
            !shape.is_rim(next.x, next.y)) {
          edges.push_back(border_of(pit_cell(pit, at.x, at.y), side));
        }
      }
    }
  }
  return edges;
}

void add_pit_bottom(Mesh& mesh, Point pit) {
  const auto plan = corners_of(area_of(pit));
  const auto bottom = [&](int i) { return unlit(plan[i], -pit_depth_mm, rgb(0x030305)); };
  mesh.add_face({bottom(0), bottom(1), bottom(2), bottom(3)});
}

Instance laid_along(const Border& border) {
  return {.position = {(border.from + border.to) / 2.0F, 0},
          .heading_rad = std::atan2(border.facing.y, border.facing.x),
          .stretch = {1, glm::distance(border.from, border.to), 1}};
}

// It sinks as it fades, so that where two overlap the darker is in front.
void add_ground_shadow(Mesh& mesh, const Border& side) {
  const auto near = [](glm::vec2 at) { return unlit(at, -tile_height_mm, shaded(backdrop, 0.3F)); };
  const auto far = [](glm::vec2 at, glm::vec2 away) {
    return unlit(at + away * shadow_reach_mm, -tile_height_mm - 2, backdrop);
  };
  const glm::vec2 onwards = left_of(side.facing);
  mesh.add_face(
      {near(side.from), far(side.from, side.facing), far(side.to, side.facing), near(side.to)});
  mesh.add_face({near(side.to), far(side.to, side.facing),
                 far(side.to, glm::normalize(side.facing + onwards)), far(side.to, onwards)});
}

}  // namespace

Quads side_quads(const Board& board) {
  Quads quads;
  for (const Border& side : open_sides(board)) {
    const Color above = shaded(white, brightness_of(side));
    const Color below = shaded(above, 0.6F);
    add_quad(quads, {{{{side.from, -tile_height_mm}, {0, 0}, below},
                      {{side.to, -tile_height_mm}, {1, 0}, below},
                      {{side.to, 0}, {1, 1}, above},
                      {{side.from, 0}, {0, 1}, above}}});
  }
  return quads;
}

Mesh underworld(const Board& board) {
  Mesh mesh;
  for (const Point at : board.field_points()) {
    if (board.field(at)->floor == Floor::pit) {
      add_pit_bottom(mesh, at);
    }
  }
  for (const Border& edge : pit_edges(board)) {
    add_shaft_wall(mesh, edge);
  }
  for (const Border& side : open_sides(board)) {
    add_ground_shadow(mesh, side);
  }
  return mesh;
}

void add_table_trim(Solids& solids, const Board& board) {
  const std::vector<Border> sides = open_sides(board);
  for (const Border& side : sides) {
    const Instance edge = laid_along(side);
    solids.add(Model::cover_edge, edge);
    solids.add(Model::corner_angle, {{side.from, 0}, edge.heading_rad});
    // At an outer corner, the next side's angle is the same one.
    const bool shared = std::ranges::any_of(sides, [&](const Border& next) {
      return next.from == side.to && next.facing == left_of(side.facing);
    });
    if (!shared) {
      solids.add(Model::corner_angle, {{side.to, 0}, edge.heading_rad + pi / 2});
    }
  }
  for (const Border& edge : pit_edges(board)) {
    solids.add(Model::pit_lip, laid_along(edge));
  }
}

}  // namespace rally
