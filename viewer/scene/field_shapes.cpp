#include "viewer/scene/field_shapes.hpp"

#include <array>

namespace rally {

BeltShape belt_shape(const Board& board, Point at) {
  const Field& belt = *board.field(at);
  const auto feeds = [&](int quarters_from_exit) {
    const Direction side = turned(belt.exit, quarters_from_exit);
    const Field* other = board.field(at.towards(side));
    return other != nullptr && other->is_belt() && other->exit == opposite(side) &&
           !belt.edge(side).solid() && !other->edge(other->exit).solid();
  };
  BeltShape shape{.behind = feeds(2), .left = feeds(-1), .right = feeds(1)};
  shape.behind = shape.behind || (!shape.left && !shape.right);
  return shape;
}

PitShape::PitShape(const Board& board, Point at) {
  const auto is_pit = [&](int x, int y) {
    const Field* field = board.field({at.x + x, at.y + y});
    return field != nullptr && field->floor == Floor::pit;
  };
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      rim_[3 * y + x + 4] = !is_pit(x, 0) || !is_pit(0, y) || !is_pit(x, y);
    }
  }
}

Area PitShape::cell_area(int x, int y) {
  constexpr std::array cuts{-half_field_mm, rim_mm - half_field_mm, half_field_mm - rim_mm,
                            half_field_mm};
  return {{cuts[x + 1], cuts[y + 1]}, {cuts[x + 2], cuts[y + 2]}};
}

}  // namespace rally
