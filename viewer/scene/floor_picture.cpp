#include "viewer/scene/floor_picture.hpp"

#include <algorithm>
#include <utility>

#include "viewer/scene/field_art.hpp"

namespace rally {
namespace {

// Powers of two keep the fields apart in the smaller copies that distance calls for.
float resolution_for(const Area& table) {
  constexpr float most_pixels = 6e6F;
  constexpr float longest_side = 4096;
  const glm::vec2 fields = table.size() / field_side_mm;
  const bool fine = fields.x * fields.y * 128 * 128 <= most_pixels &&
                    std::max(fields.x, fields.y) * 128 <= longest_side;
  return (fine ? 128 : 64) / field_side_mm;
}

class Faces {
 public:
  explicit Faces(float pixels_per_mm)
      : smooth_(area_of(Point{}), pixels_per_mm), treaded_(smooth_), parking_(smooth_) {
    paint_plate(Painter(smooth_), false);
    paint_plate(Painter(treaded_), true);
    paint_leds(Painter(treaded_));
    paint_parking_place(Painter(parking_));
  }

  [[nodiscard]] const Canvas& parking() const { return parking_; }

  const Canvas& of(const Board& board, Point at) {
    const FieldPrint print = print_of(board, at);
    if (print == FieldPrint{} && (at.x + at.y) % 2 != 0) {
      return treaded_;
    }
    const auto known = std::find_if(printed_.begin(), printed_.end(),
                                    [&](const auto& entry) { return entry.first == print; });
    if (known != printed_.end()) {
      return known->second;
    }
    Canvas& face = printed_.emplace_back(print, smooth_).second;
    paint_print(Painter(face), print);
    return face;
  }

 private:
  Canvas smooth_;
  Canvas treaded_;
  Canvas parking_;
  std::vector<std::pair<FieldPrint, Canvas>> printed_;
};

// The seam round a tile, and the tops of its corner angles.
void paint_tile_frame(Canvas& floor, TilePoint tile) {
  constexpr float reach = tile_side_mm / 2;
  const Color angle_top = shaded(aluminium, 0.86F);
  for (const Direction side : all_directions) {
    const Painter painter(floor, centre_of(tile), angle_of(side));
    painter.fill(box({reach, 0}, {0.55F, reach}), ink * 0.7F);
    painter.fill(box({reach - 1.4F, reach - 4.5F}, {0.9F, 4}), angle_top);
    painter.fill(box({reach - 4.5F, reach - 1.4F}, {4, 0.9F}), angle_top);
  }
}

void paint_wall_shadow(Canvas& floor, const Fixture& wall) {
  const glm::vec2 reach = glm::abs(left_of(unit(wall.side))) * (half_field_mm - wall_reach_mm) +
                          glm::vec2(wall_reach_mm);
  const glm::vec2 cast = shadow_offset(wall_height_mm) / 2.0F;
  const Painter painter(floor, wall.foot());
  painter.fill(box(cast, reach + glm::abs(cast), 4), rgb(0x05080f) * 0.4F, 5);
  painter.fill(box({}, reach + 1.5F, 3), black * 0.45F, 7);
}

void paint_flag_shadow(Canvas& floor, Point checkpoint) {
  const Painter painter(floor, flag_foot(checkpoint));
  painter.fill(stroke({{}, shadow_offset(50)}, 2), black * 0.22F, 3);
  painter.fill(disc(shadow_offset(2), 4.5F), black * 0.5F, 4);
}

// An arrowhead on the floor says which way it strikes.
void paint_pusher_mark(Canvas& floor, const Fixture& pusher) {
  const Painter painter(floor, pusher.foot(), angle_of(pusher.facing()));
  painter.emboss(convex({{14, -9}, {22, 0}, {14, 9}}), rgb(0xf2762e), 0.6F);
}

}  // namespace

Canvas floor_picture(const Board& board, const Fixtures& fixtures) {
  const float pixels_per_mm = resolution_for(table_area(board));
  Canvas floor(table_area(board), pixels_per_mm);
  Faces faces(pixels_per_mm);
  for (const Point at : board.field_points()) {
    floor.stamp(faces.of(board, at), centre_of(at));
  }
  for (int number = 0; number < fields_per_tile; ++number) {
    floor.stamp(faces.parking(), centre_of(field_of(board.parking, number)));
  }
  for (const TilePoint tile : table_tiles(board)) {
    paint_tile_frame(floor, tile);
  }
  for (const Fixture& pusher : fixtures.pushers) {
    paint_pusher_mark(floor, pusher);
  }
  for (const Fixture& wall : fixtures.walls) {
    paint_wall_shadow(floor, wall);
  }
  for (const Point checkpoint : board.checkpoints()) {
    paint_flag_shadow(floor, checkpoint);
  }
  return floor;
}

}  // namespace rally
