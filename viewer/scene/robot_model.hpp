// Our robot: a body on two wheels, a head with a visor, and a crest that differs from seat to seat.
#pragma once

#include "viewer/scene/models.hpp"
#include "viewer/scene/table_space.hpp"

namespace rally {

// A field is a whole number of spokes long, and a pirouette two turns of each wheel. So a wheel's
// angle follows from the robot's pose alone.
inline constexpr int wheel_spokes = 5;
inline constexpr float drawn_wheel_radius_mm = field_side_mm / 4 * wheel_spokes / (2 * pi);
inline constexpr float wheel_reach_mm = 2 * drawn_wheel_radius_mm;  // from the robot's middle

// Where its eyes and numbers go, against its foot.
inline constexpr glm::vec3 visor_centre{14.6F, 0, 40};
inline constexpr glm::vec3 back_plate_centre{-19.5F, 0, 17.5F};
inline constexpr float robot_badge_height_mm = 51.6F;

Mesh robot_mesh(Seat seat, Fineness fineness);
Mesh wheel_mesh(Fineness fineness);
Mesh whole_robot_mesh(Fineness fineness);

// The left wheel of a robot for a `side` of 1, and the right for -1, with the robot's paint.
Instance wheel_of(const Instance& robot, float side);

}  // namespace rally
