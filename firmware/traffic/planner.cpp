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

// How many fields of `way` lie straight ahead and free, up to the most for one trip.
int first_run(const Route& way, const Places& places) {
  const Direction direction = direction_between(way[0], way[1]);
  int run = 0;
  while (run < max_fields_per_motion && run + 1 < way.size() &&
         way[run + 1] == way[run].towards(direction) && !standing_on(places, way[run + 1])) {
    ++run;
  }
  return run;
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
      headings_[seat] = *goal.facing;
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
    if (goal.field && goal.field != places_[seat]) {
      seats.add(seat);
    }
  }
  return seats;
}

Seats Planner::homebound() const {
  Seats seats;
  for (const Seat seat : all_seats) {
    if (places_[seat] && !goals_[seat].field && !outline_.in_parking(*places_[seat])) {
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
    const Point field = *goal.field;
    const bool roundabout = goal.purpose == Purpose::play && !adjacent(*places_[seat], field);
    if (!move(seat, field, roundabout ? Purpose::detour : goal.purpose, legs)) {
      return false;
    }
  }
  under_way_.reset();
  send_home(legs);
  return true;
}

// Short moves go first, so that they do not queue behind a long way.
std::optional<Seat> Planner::next_free_to_go(Seats waiting) const {
  std::optional<Seat> first;
  for (const Seat seat : waiting) {
    const Point field = *goals_[seat].field;
    if (standing_on(places_, field)) {
      continue;
    }
    if (adjacent(*places_[seat], field)) {
      return seat;
    }
    first = first ? first : seat;
  }
  return first;
}

void Planner::send_home(LegQueue& legs) {
  if (unplaced().any()) {
    return;
  }
  for (const Seat seat : homebound()) {
    if (legs.first_of(seat) == nullptr && legs.room() >= Manoeuvre::capacity) {
      go_home(seat, legs);
    }
  }
}

void Planner::go_home(Seat seat, LegQueue& legs) {
  const Point start = *places_[seat];
  const Point place = parking_place(seat);
  auto way = route_to(outline_, start, place, occupied(places_), headings_[seat]);
  if (!way) {
    // It waits for others that are going home too: the foremost of them has a free way.
    Places staying = places_;
    for (const Seat other : homebound()) {
      staying[other].reset();
    }
    if (route_to(outline_, start, place, occupied(staying))) {
      return;
    }
    way = route_to(outline_, start, place, {}, headings_[seat]);
  }
  // It never stops in the parking tile's entrance, where it would count as home.
  const int run = way ? first_run(*way, places_) : 0;
  if (run == 0 || outline_.in_parking((*way)[run])) {
    move(seat, place, Purpose::park, legs);
    return;
  }
  for (int field = 0; field < run; ++field) {
    add_hop(Hop{seat, direction_between(start, (*way)[1])}, Purpose::park, legs);
  }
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

// Everyone waits for someone's field. So there is a ring, of which one robot makes room, or a robot
// that is out of play stands in the way.
bool Planner::step_aside(Seat waiting, LegQueue& legs) {
  Seat seat = waiting;
  ShortList<Point, 2 * max_robots> unwanted;
  for (const Seat other : all_seats) {
    // Following who waits for whom eight times must end up on that robot.
    const auto& wanted = goals_[seat].field;
    seat = wanted ? standing_on(places_, *wanted).value_or(seat) : seat;
    for (const auto& field : {places_[other], goals_[other].field}) {
      if (field) {
        unwanted.add(*field);
      }
    }
  }
  const auto way = route_out(outline_, *places_[seat], unwanted, {});
  return way && move(seat, way->back(), making_way(seat), legs);
}

bool Planner::move(Seat seat, Point goal, Purpose purpose, LegQueue& legs) {
  const Manoeuvre hops = plan_manoeuvre(outline_, places_, seat, goal);
  for (const Hop& hop : hops) {
    add_hop(hop, hop.seat == seat ? purpose : making_way(hop.seat), legs);
  }
  return hops.size() > 0;
}

void Planner::add_hop(Hop hop, Purpose purpose, LegQueue& legs) {
  Point& place = *places_[hop.seat];
  legs.add(Leg{place, hop.seat, hop.direction, 1, purpose});
  place = place.towards(hop.direction);
  headings_[hop.seat] = hop.direction;
}

}  // namespace rally
