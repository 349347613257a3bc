#include "firmware/traffic/dispatcher.hpp"

#include <utility>

namespace rally {
namespace {

Motion turn(Direction from, Direction to) {
  constexpr auto kinds =
      std::to_array({MotionKind::centre, MotionKind::right, MotionKind::about, MotionKind::left});
  return {kinds[quarters_between(from, to)]};
}

}  // namespace

bool Dispatcher::add_robot(Seat seat, Point at, Direction heading) {
  auto& vehicle = vehicles_[seat];
  if (!vehicle) {
    planner_.add_robot(seat, at);
  } else if (vehicle->trip && vehicle->trip->destination() == at) {
    arrived(seat, heading);
  } else if (vehicle->at != at) {
    return false;
  }
  vehicle = Vehicle{at, heading};
  return true;
}

bool Dispatcher::follow(const Robots& robots) {
  planner_.follow(robots);
  return planner_.plan(legs_);
}

std::optional<Trip> Dispatcher::grant(Seat seat) {
  auto& vehicle = vehicles_[seat];
  if (!vehicle || vehicle->trip) {
    return std::nullopt;
  }
  vehicle->trip = next_trip(seat);
  return vehicle->trip;
}

std::optional<Trip> Dispatcher::next_trip(Seat seat) {
  const Point at = vehicles_[seat]->at;
  const Direction heading = vehicles_[seat]->heading;
  const auto facing = planner_.facing(seat);
  const Leg* leg = legs_.first_of(seat);
  if (leg == nullptr) {
    if (!facing || facing == heading) {
      return std::nullopt;
    }
    return Trip{at, heading, turn(heading, *facing), planner_.purpose(seat)};
  }
  const bool reverses =
      leg->purpose == Purpose::play && facing == heading && leg->direction == opposite(heading);
  if (!reverses && leg->direction != heading) {
    return Trip{at, heading, turn(heading, leg->direction), leg->purpose};
  }
  if (!legs_.try_start(seat)) {
    return std::nullopt;
  }
  return Trip{
      at, heading, {reverses ? MotionKind::back : MotionKind::forward, leg->fields}, leg->purpose};
}

void Dispatcher::arrived(Seat seat, Direction heading) {
  auto& vehicle = vehicles_[seat];
  if (!vehicle || !vehicle->trip) {
    return;
  }
  if (vehicle->trip->motion.fields > 0) {
    legs_.finish(seat);
  }
  vehicle = Vehicle{vehicle->trip->destination(), heading};
  trip_ended_ = true;
}

void Dispatcher::send_home() {
  if (std::exchange(trip_ended_, false)) {
    planner_.send_home(legs_);
  }
}

bool Dispatcher::settled() const {
  for (const Seat seat : all_seats) {
    const auto& vehicle = vehicles_[seat];
    const auto facing = planner_.facing(seat);
    if (vehicle && facing &&
        (vehicle->trip || vehicle->heading != facing || legs_.first_of(seat) != nullptr)) {
      return false;
    }
  }
  return !legs_.any_for(Purpose::play);
}

}  // namespace rally
