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

void paint_chip(const Painter& painter, glm::vec2 centre) {
  for (int pin = 0; pin < 5; ++pin) {
    painter.fill(box(centre + glm::vec2(2.4F * pin - 4.8F, 0), {0.55F, 4.2F}), aluminium);
  }
  painter.emboss(box(centre, {6.4F, 2.9F}, 0.4F), ink);
}

}  // namespace

Canvas tile_side_picture() {
  Canvas canvas(Area::around({}, reach), 256 / field_side_mm);
  const Painter painter(canvas);
  painter.fill(box({}, reach + 1.0F), rgb(0x14573c));
  paint_tracks(painter, -1);
  paint_tracks(painter, 1);
  paint_plug(painter);
  paint_chip(painter, {-32, 15});
  paint_chip(painter, {46, -18});
  // The shadows of the cover and the angles.
  painter.fill(outline(box({0, -10}, {reach.x - 8, reach.y + 8}), 4), black * 0.55F, 5);
  return canvas;
}

}  // namespace rally
