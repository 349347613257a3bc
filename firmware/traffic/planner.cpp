#include "firmware/traffic/planner.hpp"

namespace rally {
namespace {

bool adjacent(Point a, Point b) {
  return a.towards(direction_between(a, b)) == b;
}

// Fields from the edges by which the parking tile is entered.
int depth_in_parking(const Outline& outline, Point field) {
  int depth = 0;
  for (const Direction side : all_directions) {
    if (outline.tiles.has(outline.parking.towards(side))) {
      for (Point at = field; outline.in_parking(at); at = at.towards(side)) {
        ++depth;
      }
    }
  }
  return depth;
}

}  // namespace

void Planner::follow(const Robots& robots) {
  for (const Seat seat : all_seats) {
    const Robot& robot = robots[seat];
    Goal& goal = goals_[seat];
    const bool was_playing = goal.facing.has_value();
    if (robot.playing()) {
      if (goal.field != robot.at || goal.facing != robot.facing) {
        goal = {robot.at, robot.facing, was_playing ? Purpose::play : Purpose::enter};
      }
    } else if (was_playing) {
      // It drives on to the pit that took it before it goes home, but never off the board.
      const bool on_board = robot.presence == Presence::destroyed && outline_.has(robot.at) &&
                            !outline_.in_parking(robot.at);
      goal = on_board ? Goal{robot.at, std::nullopt, Purpose::play} : Goal{};
    }
  }
}

Seats Planner::unplaced() {
  Seats seats;
  for (const Seat seat : all_seats) {
    Goal& goal = goals_[seat];
    if (!places_[seat]) {
      continue;
    }
    if (!goal.facing && goal.field == places_[seat]) {
      goal = {};
    }
    if (goal.field ? goal.field != places_[seat] : !outline_.in_parking(*places_[seat])) {
      seats.add(seat);
    }
  }
  return seats;
}

bool Planner::plan(LegQueue& legs) {
  for (Seats waiting = unplaced(); waiting.any(); waiting = unplaced()) {
    if (legs.room() < Manoeuvre::capacity) {
      return false;
    }
    if (!under_way_ || !waiting.has(*under_way_)) {
      under_way_ = next_free_to_go(waiting);
    }
    if (!under_way_) {
      if (!step_aside(waiting.take_first(), legs)) {
        return false;
      }
      continue;
    }
    const Seat seat = *under_way_;
    const Goal& goal = goals_[seat];
    const Point field = goal.field ? *goal.field : parking_place(seat);
    const bool roundabout = goal.purpose == Purpose::play && !adjacent(*places_[seat], field);
    if (!move(seat, field, roundabout ? Purpose::detour : goal.purpose, legs)) {
      return false;
    }
  }
  under_way_.reset();
  return true;
}

// Short moves go first, so that play does not queue behind someone's long way home.
std::optional<Seat> Planner::next_free_to_go(Seats waiting) const {
  std::optional<Seat> first;
  for (const Seat seat : waiting) {
    const auto& field = goals_[seat].field;
    if (field && standing_on(places_, *field)) {
      continue;
    }
    if (field && adjacent(*places_[seat], *field)) {
      return seat;
    }
    first = first ? first : seat;
  }
  return first;
}

// The deepest free place that it can reach, so that it blocks nobody who comes later.
Point Planner::parking_place(Seat seat) const {
  constexpr int reachable_bonus = 100;
  Point best;
  int best_score = -1;
  for (int number = 0; number < fields_per_tile; ++number) {
    const Point field = field_of(outline_.parking, number);
    const int depth = depth_in_parking(outline_, field);
    if (standing_on(places_, field) || depth + reachable_bonus <= best_score) {
      continue;
    }
    const bool reachable = route_to(outline_, *places_[seat], field, occupied(places_)).has_value();
    const int score = depth + (reachable ? reachable_bonus : 0);
    if (score > best_score) {
      best = field;
      best_score = score;
    }
  }
  return best;
}

// Everyone waits for someone's field, so there is a ring: one robot of it makes room.
bool Planner::step_aside(Seat waiting, LegQueue& legs) {
  Seat seat = waiting;
  ShortList<Point, 2 * max_robots> unwanted;
  for (const Seat other : all_seats) {
    // Following who waits for whom eight times must end up on the ring.
    const auto& wanted = goals_[seat].field;
    seat = wanted ? standing_on(places_, *wanted).value_or(seat) : seat;
    for (const auto& field : {places_[other], goals_[other].field}) {
      if (field) {
        unwanted.add(*field);
      }
    }
  }
  const auto way = route_out(outline_, *places_[seat], unwanted, {});
  return way && move(seat, way->back(), Purpose::detour, legs);
}

bool Planner::move(Seat seat, Point goal, Purpose purpose, LegQueue& legs) {
  const Manoeuvre hops = plan_manoeuvre(outline_, places_, seat, goal);
  for (const Hop& hop : hops) {
    const Purpose making_way = goals_[hop.seat].field ? Purpose::detour : Purpose::park;
    Point& place = *places_[hop.seat];
    legs.add(Leg{place, hop.seat, hop.direction, 1, hop.seat == seat ? purpose : making_way});
    place = place.towards(hop.direction);
  }
  return hops.size() > 0;
}

}  // namespace rally
