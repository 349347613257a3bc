#include "firmware/traffic/manoeuvre.hpp"

namespace rally {
namespace {

bool add_hops(Manoeuvre& hops, Seat seat, const Route& route, int from, int to) {
  for (int position = from; position < to; ++position) {
    if (!hops.add(Hop{seat, direction_between(route[position], route[position + 1])})) {
      return false;
    }
  }
  return true;
}

// Frees `field`: each robot between it and the nearest free field off `way` moves up one place.
// The ends of `way` are never crossed, so the hops can be undone once the way has been driven.
bool clear_field(const Outline& outline, const Route& way, Point field, Places& places,
                 Manoeuvre& hops) {
  ShortList<Point, Route::capacity + max_robots> unwanted;
  for (const Point taken : occupied(places)) {
    unwanted.add(taken);
  }
  for (const Point on_way : way) {
    unwanted.add(on_way);
  }
  const std::array ends{way[0], way.back()};
  const auto chain = route_out(outline, field, unwanted, ends);
  if (!chain || unwanted.has(chain->back())) {
    return false;
  }
  int vacant = chain->size() - 1;
  for (int position = vacant - 1; position >= 0; --position) {
    if (const auto seat = standing_on(places, (*chain)[position])) {
      add_hops(hops, *seat, *chain, position, vacant);
      places[*seat] = (*chain)[vacant];
      vacant = position;
    }
  }
  return hops.size() <= max_clearing_hops;
}

// Returns the field that could not be cleared, if there is one.
std::optional<Point> plan_through(const Outline& outline, Places places, Seat seat,
                                  const Route& way, Manoeuvre& hops) {
  for (int position = 1; position < way.size(); ++position) {
    if (standing_on(places, way[position]) &&
        !clear_field(outline, way, way[position], places, hops)) {
      return way[position];
    }
  }
  const int clearing = hops.size();
  add_hops(hops, seat, way, 0, way.size() - 1);
  for (int position = clearing - 1; position >= 0; --position) {
    hops.add(Hop{hops[position].seat, opposite(hops[position].direction)});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Seat> standing_on(const Places& places, Point field) {
  for (const Seat seat : all_seats) {
    if (places[seat] == field) {
      return seat;
    }
  }
  return std::nullopt;
}

ShortList<Point, max_robots> occupied(const Places& places) {
  ShortList<Point, max_robots> fields;
  for (const auto& place : places) {
    if (place) {
      fields.add(*place);
    }
  }
  return fields;
}

Manoeuvre plan_manoeuvre(const Outline& outline, const Places& places, Seat seat, Point goal) {
  const Point start = *places[seat];
  Manoeuvre hops;
  if (const Direction direction = direction_between(start, goal);
      start.towards(direction) == goal) {
    hops.add(Hop{seat, direction});
    return hops;
  }
  if (const auto free_way = route_to(outline, start, goal, occupied(places))) {
    add_hops(hops, seat, *free_way, 0, free_way->size() - 1);
    return hops;
  }
  // A robot in a corner, between the start and the goal, cannot make way: try again without it.
  ShortList<Point, max_robots> immovable;
  while (auto way = route_to(outline, start, goal, immovable)) {
    while (standing_on(places, way->back())) {
      way->shorten_to(way->size() - 1);
    }
    const auto stuck = plan_through(outline, places, seat, *way, hops);
    if (!stuck) {
      return hops;
    }
    hops.shorten_to(0);
    if (!immovable.add(*stuck)) {
      break;
    }
  }
  return hops;
}

}  // namespace rally
