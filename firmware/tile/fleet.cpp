#include "firmware/tile/fleet.hpp"

#include <algorithm>
#include <utility>

namespace rally {
namespace {

// Well over what a trip takes with the slowest correction. If it was only slow, its arrival
// clears the alarm.
std::uint32_t patience_us(const Trip& trip, const ParameterValues& parameters) {
  constexpr std::uint32_t base_us = 4'000'000;
  constexpr std::uint32_t steps_per_field_with_searches = 2'600;
  const int rate = std::max(parameters[static_cast<std::size_t>(Parameter::step_rate)],
                            info(Parameter::step_rate).minimum);
  const std::uint32_t fields = trip.motion.fields + (trip.motion.kind == MotionKind::back ? 2 : 1);
  return base_us + fields * steps_per_field_with_searches * (1'000'000 / rate);
}

}  // namespace

void Fleet::handle(const RobotFound& found) {
  Member& member = members_[found.seat];
  const auto was_misplaced_at = std::exchange(member.misplaced_at, std::nullopt);
  if (was_misplaced_at) {
    node_.send(Address::of(*was_misplaced_at), Misplaced{found.seat, *was_misplaced_at, false});
  }
  const auto& vehicle = dispatcher_.vehicle(found.seat);
  const auto trip = vehicle ? vehicle->trip : std::nullopt;
  if (dispatcher_.add_robot(found.seat, found.at, found.heading)) {
    if (trip) {
      member.call_off = CallOff{found.seat, trip->from, trip->destination()};
      member.call_off_sent = false;
    }
    found_.add(found.seat);
    member.clerk = {};
    end_trip(found.seat);
    audience_.publish(found);
    return;
  }
  member.misplaced_at = found.at;
  node_.send(Address::of(found.at), Misplaced{found.seat, found.at});
  if (!lost_.has(found.seat)) {
    lost_.add(found.seat);
    audience_.publish(RobotLost{found.seat});
  }
}

void Fleet::handle(const CallOff& call_off) {
  members_[call_off.seat].call_off.reset();
  changed_ = true;
}

void Fleet::handle(const Arrived& arrived) {
  dispatcher_.arrived(arrived.seat, arrived.heading);
  members_[arrived.seat].clerk.note_trip(arrived.battery_low);
  end_trip(arrived.seat);
  audience_.publish(arrived);
}

void Fleet::end_trip(Seat seat) {
  members_[seat].overdue_at.reset();
  lost_.remove(seat);
  changed_ = true;
}

void Fleet::handle(const ErrandDone& done) {
  members_[done.seat].clerk.finish_errand(done.result);
  changed_ = true;
}

// A set with a part missing is dropped, and the host sends it again.
void Fleet::handle(const SetParameter& part, Address host) {
  RobotClerk& clerk = members_[part.seat].clerk;
  const auto number = static_cast<std::size_t>(part.parameter);
  const bool continues = batch_ && batch_->host == host && batch_->last.seat == part.seat &&
                         batch_->last.ticket == part.ticket &&
                         batch_->last.parts_left == part.parts_left + 1;
  if (!clerk.status().parameters_read || number >= parameter_count || !(part.first || continues)) {
    return;
  }
  if (part.first) {
    batch_ = Batch{host, part, clerk.wanted()};
  }
  batch_->last = part;
  batch_->values[number] = part.value;
  if (part.parts_left == 0) {
    clerk.want(batch_->values, part.ticket);
    changed_ = true;
  }
}

void Fleet::handle(const RobotRequest& request) {
  if (request.kind >= Errand::Kind::report) {
    members_[request.seat].clerk.request(request.kind);
    changed_ = true;
  }
}

// Whoever holds the board is likely to want to know the batteries. A repeat is published again,
// since the news is also its answer.
void Fleet::handle(const Hold& hold) {
  if (hold.held && !held_) {
    for (const Seat seat : found_) {
      members_[seat].clerk.request(Errand::Kind::report);
    }
  }
  held_ = hold.held;
  changed_ = true;
  audience_.publish(hold);
}

bool Fleet::follow(const Robots& robots) {
  changed_ = true;
  return dispatcher_.follow(robots);
}

void Fleet::dispatch(Instant now) {
  if (!changed_) {
    return;
  }
  for (const Seat seat : found_) {
    Member& member = members_[seat];
    do {
      if (node_.spare() <= max_hosts) {
        return;
      }
    } while (member.clerk.announce(seat, audience_));
    if (member.call_off && !std::exchange(member.call_off_sent, true)) {
      node_.send(Address::of(member.call_off->to), *member.call_off);
    }
    if (dispatcher_.vehicle(seat)->trip || member.clerk.busy() || member.misplaced_at ||
        member.call_off) {
      continue;
    }
    // Errands and trips take turns, so that neither a dragged slider nor a long way starves the
    // other.
    member.errand_last = (!member.errand_last && start_errand(seat, false)) ||
                         (!start_trip(seat, now) && start_errand(seat, true));
  }
  changed_ = false;
}

// While a robot is lost nobody sets off, since someone is about to reach into the board.
bool Fleet::start_trip(Seat seat, Instant now) {
  Member& member = members_[seat];
  const bool may_go = !held_ && !lost_.any() && member.clerk.status().parameters_read;
  const auto trip = may_go ? dispatcher_.grant(seat) : std::nullopt;
  if (!trip) {
    return false;
  }
  member.sequence = (member.sequence + 1) & sequence_range.maximum;
  member.overdue_at = now.after(patience_us(*trip, member.clerk.confirmed()));
  const Drive drive{seat, member.sequence, *trip};
  node_.send(Address::of(trip->destination()), drive);
  audience_.publish(drive);
  return true;
}

bool Fleet::start_errand(Seat seat, bool idle) {
  const auto errand = members_[seat].clerk.start_errand(idle);
  if (errand) {
    const Point at = dispatcher_.vehicle(seat)->at;
    node_.send(Address::of(at), SendErrand{seat, at, *errand});
  }
  return errand.has_value();
}

void Fleet::resume(Instant now) {
  for (const Seat seat : found_) {
    Member& member = members_[seat];
    const Dispatcher::Vehicle& vehicle = *dispatcher_.vehicle(seat);
    member.call_off_sent = false;
    if (const auto& trip = vehicle.trip) {
      node_.send(Address::of(trip->destination()), DriveAgain{{seat, member.sequence, *trip}});
      if (!lost_.has(seat)) {
        member.overdue_at = now.after(patience_us(*trip, member.clerk.confirmed()));
      }
    } else if (const auto& errand = member.clerk.under_way()) {
      node_.send(Address::of(vehicle.at), SendErrand{seat, vehicle.at, *errand});
    }
  }
  changed_ = true;
}

bool Fleet::awaits_answers() const {
  for (const Seat seat : found_) {
    const Member& member = members_[seat];
    if (dispatcher_.vehicle(seat)->trip || member.clerk.busy() || member.call_off) {
      return true;
    }
  }
  return lost_.any();
}

Deadline Fleet::watch(Instant now) {
  Deadline next;
  for (const Seat seat : found_) {
    Member& member = members_[seat];
    if (!is_due(member.overdue_at, now)) {
      next = earlier(next, member.overdue_at);
    } else if (node_.spare() >= max_hosts) {
      member.overdue_at.reset();
      lost_.add(seat);
      audience_.publish(RobotLost{seat});
    }
  }
  return next;
}

}  // namespace rally
