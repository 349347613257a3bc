// Where a robot has been and where it will go, drawn on the floor in its colour.
#pragma once

#include <vector>

#include "viewer/scene/robot_figures.hpp"
#include "viewer/scene/shape.hpp"

namespace rally {

// Each seat keeps to a lane of its own, so that routes over the same fields all show.
glm::vec2 lane_offset(Seat seat);

// Oldest first, and in pieces where the robot jumped or re-entered. It reaches up to the robot
// while that is in play.
std::vector<Polyline> trail_of(const TableRobot& robot, glm::vec2 now_at);

// Arrows from field to field, shifted by `offset`, and dots for a jump. `march` runs from 0 to 1.
void add_way(Sprites& sprites, glm::vec2 from, const std::vector<Waypoint>& way, glm::vec2 offset,
             float march, Color color);

void add_trail(Sprites& sprites, const Snapshot& snapshot, const Figure& figure);
void add_path_ahead(Sprites& sprites, const Snapshot& snapshot, const Figure& figure);

}  // namespace rally
