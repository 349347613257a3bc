#include "viewer/scene/belt_art.hpp"

namespace rally {
namespace {

// From the middle of the lane to a rail; shaders/belt.glsl has it too.
constexpr float lane_reach_mm = 18;

// With the exit to the east. Lanes run on past the field, so that they have no ends.
Shape lane_of(BeltShape shape) {
  const Shape straight = box({}, {2 * field_side_mm, lane_reach_mm});
  const auto bend = [](float side) {
    return outline(disc({half_field_mm, side * half_field_mm}, half_field_mm), 2 * lane_reach_mm);
  };
  Shape lane = shape.behind ? straight : bend(shape.left ? 1 : -1);
  if (shape.left && shape.behind) {
    lane = joined(lane, bend(1));
  }
  if (shape.right && (shape.behind || shape.left)) {
    lane = joined(lane, bend(-1));
  }
  return lane;
}

}  // namespace

void paint_belt(const Painter& painter, const Field& belt, BeltShape shape) {
  const Painter facing_exit = painter.turned(angle_of(belt.exit));
  const Shape lane = lane_of(shape);
  const Color rail = rgb(belt.floor == Floor::express ? 0x3a82cc : 0xa8733e);
  facing_exit.fill(outline(grown(lane, 4), 2.4F), ink * 0.75F, 1.5F);
  facing_exit.erase(grown(lane, 1));
  facing_exit.fill(outline(lane, 4), black * 0.6F, 4);
  facing_exit.fill(outline(grown(lane, 1.9F), 3.4F), shaded(rail, 0.72F));
  facing_exit.fill(outline(grown(lane, 1.7F), 1.5F), rail);
}

}  // namespace rally
