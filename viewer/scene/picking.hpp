// What lies under the mouse in the 3D view. Spots are as `View::on_screen` counts.
#pragma once

#include <optional>

#include "host/board/board.hpp"
#include "viewer/scene/view.hpp"

namespace rally {

// From the eye, as a unit vector.
glm::vec3 ray_through(const View& view, glm::vec2 spot);

// Of the floor's plane; none above the horizon.
std::optional<glm::vec2> floor_under(const View& view, glm::vec2 spot);

// None beside the board, in a hole, and on the parking tile.
std::optional<Point> field_at(const Board& board, const View& view, glm::vec2 spot);

}  // namespace rally
