// What lies under the mouse in the 3D view. Spots are as `View::on_screen` counts.
#pragma once

#include <optional>
#include <variant>

#include "firmware/rules/robot.hpp"
#include "host/board/board.hpp"
#include "viewer/scene/view.hpp"

namespace rally {

struct Snapshot;

// Nothing, a robot, a field or a tile.
using Pick = std::variant<std::monostate, Seat, Point, TilePoint>;

// From the eye, as a unit vector.
glm::vec3 ray_through(const View& view, glm::vec2 spot);

// Of the floor's plane; none above the horizon.
std::optional<glm::vec2> floor_under(const View& view, glm::vec2 spot);

// None beside the board, in a hole, and on the parking tile.
std::optional<Point> field_at(const Board& board, const View& view, glm::vec2 spot);

// The nearest robot, or else the field. A tile is picked by its side, and the parking tile by its
// top too. The snapshot must have a board.
Pick pick_at(const Snapshot& snapshot, const View& view, glm::vec2 spot);

// False for a robot that is gone, and for a place that this board lacks.
bool still_there(const Pick& pick, const Snapshot& snapshot);

}  // namespace rally
