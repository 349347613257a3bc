// Turns a PNG or JPEG picture into a bare board, with pits where it is dark.
#pragma once

#include <string>

#include "host/board/board.hpp"

namespace rally {

inline constexpr int max_picture_side_px = 8192;

// The picture is stretched to `width` and `height` in fields. With 0 for both, a pixel is a field
// if that fits, and otherwise the longer side gets 24 fields. What is transparent counts as light.
// Throws std::invalid_argument with the file and the cause.
Board board_from_picture(const std::string& file, int width, int height);

}  // namespace rally
