#include "viewer/scene/tile_side_picture.hpp"

namespace rally {
namespace {

const Color gold = rgb(0xd9b45a);
constexpr glm::vec2 reach{tile_side_mm / 2, tile_height_mm / 2};

// `side` is -1 for the left half and 1 for the right.
void paint_tracks(const Painter& painter, float side) {
  for (int track = 0; track < 4; ++track) {
    const float y = 3 - 4.0F * track;
    const float bend = 26 + 3.0F * track;
    const float rise = (side > 0 ? 9.0F : 5.0F) * (track < 2 ? 1 : -0.6F);
    const glm::vec2 end{side * (58 - 6 * (track % 2) - 2 * track), y + rise};
    painter.fill(
        stroke({{side * 18, y}, {side * bend, y}, {side * (bend + std::abs(rise)), end.y}, end}, 1),
        rgb(0x2f8f62));
    painter.fill(outline(disc(end, 1.2F), 0.9F), gold);
  }
}

void paint_plug(const Painter& painter) {
  painter.fill(outline(box({0, -3}, {20, 9}, 1), 0.5F), white * 0.6F);
  painter.emboss(box({0, -3}, {18, 7}, 1.5F), ink, 2);
  for (int pin = 0; pin < 6; ++pin) {
    for (const float y : {-5.8F, -0.2F}) {
      painter.fill(disc({5.4F * pin - 13.5F, y}, 1.5F), gold);
    }
  }
}

void paint_angle(const Painter& painter, float side) {
  const float middle = side * (reach.x - 5);
  painter.emboss(box({middle, 0}, {5, reach.y + 2}), shaded(aluminium, 0.86F), 2);
  painter.fill(box({middle - 1.5F, 0}, {1.5F, reach.y + 4}), white * 0.4F, 3);
  painter.fill(box({side * reach.x, 0}, {0.4F, reach.y + 2}), ink);
  for (const float y : {-15.0F, 13.0F}) {
    painter.fill(disc({middle, y}, 2.1F), rgb(0x6d7680));
    painter.fill(disc({middle, y}, 1), ink);
  }
}

}  // namespace

Canvas tile_side_picture() {
  Canvas canvas(Area::around({}, reach), 128 / field_side_mm);
  const Painter painter(canvas);
  painter.fill(box({}, reach + 1.0F), rgb(0x14573c));
  paint_tracks(painter, -1);
  paint_tracks(painter, 1);
  paint_plug(painter);
  painter.emboss(box({0, reach.y}, {reach.x, 2.4F}), rgb(0xa9c3cc), 3);  // the clear cover's edge
  paint_angle(painter, -1);
  paint_angle(painter, 1);
  return canvas;
}

}  // namespace rally
