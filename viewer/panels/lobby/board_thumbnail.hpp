// A board from above, small enough for a list.
#pragma once

#include "host/board/board.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

Rgb thumbnail_color(const Field& field);

void board_thumbnail(Pane& pane, const Rect& rect, const Board& board);

}  // namespace rally
