// Shortest ways across the table, with few turns.
#pragma once

#include <optional>
#include <span>

#include "firmware/traffic/outline.hpp"
#include "firmware/traffic/short_list.hpp"

namespace rally {

// The fields in order, from the start. Of a longer way, only the beginning.
using Route = ShortList<Point, 16>;

using Fields = std::span<const Point>;

// Of ways that are equally short, it prefers one that sets off along `heading`.
std::optional<Route> route_to(const Outline& outline, Point start, Point goal, Fields blocked,
                              std::optional<Direction> heading = std::nullopt);

// To the nearest field that is none of `unwanted`.
std::optional<Route> route_out(const Outline& outline, Point start, Fields unwanted,
                               Fields blocked);

// `from` and `to` are neighbours.
Direction direction_between(Point from, Point to);

}  // namespace rally
