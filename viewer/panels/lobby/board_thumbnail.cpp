#include "viewer/panels/lobby/board_thumbnail.hpp"

#include <algorithm>

namespace rally {
namespace {

// In the order of `Floor`.
constexpr std::array<Rgb, 12> floor_colors{0x66707e, 0x05070a, 0xd9a63a, 0x4a9be0,
                                           0xc8473c, 0x3b9a4c, 0x2d2a38, 0xb070e0,
                                           0x9aa6b5, 0x9aa6b5, 0x8a5a3a, 0xe0702a};

}  // namespace

Rgb thumbnail_color(const Field& field) {
  if (field.checkpoint != 0) {
    return 0x4dffa0;
  }
  return field.dock != 0 ? palette::text : floor_colors[static_cast<std::size_t>(field.floor)];
}

void board_thumbnail(Pane& pane, const Rect& rect, const Board& board) {
  const float side =
      std::min(rect.width, rect.height) / static_cast<float>(std::max(board.width, board.height));
  const Rect picture = rect.middle(side * board.width, side * board.height);
  for (const Point at : board.field_points()) {
    if (!board.is_filling(at)) {
      // Each is a little too large, or rounding to pixels would leave gaps.
      pane.fill(
          {picture.x + side * at.x, picture.bottom() - side * (at.y + 1), side + 0.5F, side + 0.5F},
          thumbnail_color(*board.field(at)));
    }
  }
}

}  // namespace rally
