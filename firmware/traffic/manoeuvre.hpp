// Gets one robot to a free field, one hop after another, and leaves all others where they were.
#pragma once

#include <array>
#include <optional>

#include "firmware/rules/robot.hpp"
#include "firmware/traffic/routes.hpp"

namespace rally {

// Where the robots stand on the table, by seat; none for one that has not been found.
using Places = std::array<std::optional<Point>, max_robots>;

std::optional<Seat> standing_on(const Places& places, Point field);

ShortList<Point, max_robots> occupied(const Places& places);

// One robot goes one field, on to a field that is free by then.
struct Hop {
  Seat seat : 3 = 0;
  Direction direction : 2 = Direction::north;
};

inline constexpr int max_clearing_hops = 48;

using Manoeuvre = ShortList<Hop, 2 * max_clearing_hops + Route::capacity>;

// Goes round the other robots if it can. If it is boxed in, they make way and then return. Of a
// long way it covers only the beginning. Empty if there is no way.
Manoeuvre plan_manoeuvre(const Outline& outline, const Places& places, Seat seat, Point goal);

}  // namespace rally
