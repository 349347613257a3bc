#include "viewer/scene/table_surfaces.hpp"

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
      const TilePoint next = tile.towards(side);
      if (board.tile(next) == nullptr && next != board.parking) {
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

void add_floor(Quads& quads, const Area& area, const Canvas& floor) {
  const auto plan = corners_of(area);
  const auto vertex = [&](int i) { return QuadVertex{{plan[i], 0}, floor.texture_point(plan[i])}; };
  add_quad(quads, {vertex(0), vertex(1), vertex(2), vertex(3)});
}

void add_rim(Quads& quads, const Board& board, Point pit, const Canvas& floor) {
  const PitShape shape(board, pit);
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      if (shape.is_rim(x, y)) {
        add_floor(quads, pit_cell(pit, x, y), floor);
      }
    }
  }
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

void add_shaft(Mesh& mesh, const Board& board, Point pit) {
  const PitShape shape(board, pit);
  for (int cell = 0; cell < 9; ++cell) {
    const Point at{cell % 3 - 1, cell / 3 - 1};
    for (const Direction side : all_directions) {
      const Point next = at.towards(side);
      if (std::abs(next.x) <= 1 && std::abs(next.y) <= 1 && shape.is_rim(at.x, at.y) &&
          !shape.is_rim(next.x, next.y)) {
        add_shaft_wall(mesh, border_of(pit_cell(pit, at.x, at.y), side));
      }
    }
  }
  const auto plan = corners_of(area_of(pit));
  const auto bottom = [&](int i) { return unlit(plan[i], -pit_depth_mm, rgb(0x030305)); };
  mesh.add_face({bottom(0), bottom(1), bottom(2), bottom(3)});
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

Quads floor_quads(const Board& board, const Canvas& floor) {
  const auto is_still = [&](Point at) {
    const Field* field = board.field(at);
    return field != nullptr && field->floor != Floor::pit && !field->is_belt();
  };
  Quads quads;
  add_floor(quads, area_of(board.parking), floor);
  for (const Point at : board.field_points()) {
    if (board.field(at)->floor == Floor::pit) {
      add_rim(quads, board, at, floor);
    } else if (is_still(at) && !is_still(at.towards(Direction::west))) {
      // One quad for a whole run: a software rasteriser shades pixels on edges twice.
      Point last = at;
      while (is_still(last.towards(Direction::east))) {
        last = last.towards(Direction::east);
      }
      add_floor(quads, area_of(at).joined(area_of(last)), floor);
    }
  }
  return quads;
}

std::vector<BeltVertex> belt_quads(const Board& board, const Canvas& floor) {
  std::vector<BeltVertex> quads;
  for (const Point at : board.field_points()) {
    const Field& field = *board.field(at);
    if (!field.is_belt()) {
      continue;
    }
    const BeltShape shape = belt_shape(board, at);
    const glm::vec2 side = unit(turned(field.exit, shape.left ? -1 : 1));
    const auto plan = corners_of(area_of(at));
    const auto vertex = [&](int i) {
      const glm::vec2 offset = (plan[i] - centre_of(at)) / field_side_mm;
      return BeltVertex{.position = {plan[i], 0},
                        .texture_point = floor.texture_point(plan[i]),
                        .in_field = {glm::dot(offset, side), glm::dot(offset, unit(field.exit))},
                        .express = static_cast<float>(field.floor == Floor::express),
                        .fed_from_behind = static_cast<float>(shape.behind),
                        .fed_from_side = static_cast<float>(shape.left || shape.right),
                        .fed_from_both_sides = static_cast<float>(shape.left && shape.right)};
    };
    add_quad(quads, {vertex(0), vertex(1), vertex(2), vertex(3)});
  }
  return quads;
}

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
      add_shaft(mesh, board, at);
    }
  }
  for (const Border& side : open_sides(board)) {
    add_ground_shadow(mesh, side);
  }
  return mesh;
}

}  // namespace rally
