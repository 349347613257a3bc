#include "firmware/tile/fleet.hpp"

namespace rally {
namespace {

// Several times what the trip takes with every search at its widest.
std::uint32_t patience_us(const Trip& trip, const Parameters& parameters) {
  constexpr std::uint32_t base_us = 15'000'000;
  constexpr std::uint32_t steps_per_field_with_searches = 5'000;
  const std::uint32_t step_us = 1'000'000 / parameters[Parameter::step_rate];
  return base_us + (trip.motion.fields + 1U) * steps_per_field_with_searches * step_us;
}

}  // namespace

void Fleet::handle(const RobotFound& found) {
  if (!dispatcher_.vehicle(found.seat)) {
    dispatcher_.add_robot(found.seat, found.at, found.heading);
    audience_.publish(found);
    changed_ = true;
  }
}

void Fleet::handle(const Arrived& arrived) {
  dispatcher_.arrived(arrived.seat, arrived.heading);
  members_[arrived.seat].overdue_at.reset();
  members_[arrived.seat].lost = false;
  audience_.publish(arrived);
  changed_ = true;
}

void Fleet::handle(const SetParameter& request) {
  Member& member = members_[request.seat];
  if (!member.wanted.set(request.parameter, request.value)) {
    return;
  }
  changed_ = true;
  // Nothing will be written, so no robot will confirm it.
  if (!member.writing && member.confirmed[request.parameter] == request.value) {
    audience_.publish(ParameterValue{request.seat, request.parameter, request.value});
  }
}

void Fleet::handle(const ParameterValue& value) {
  Member& member = members_[value.seat];
  if (!member.writing || !member.confirmed.set(value.parameter, value.value)) {
    return;
  }
  // A value that the robot refused is not offered again.
  if (member.wanted[value.parameter] == member.writing->value) {
    member.wanted.set(value.parameter, value.value);
  }
  member.writing.reset();
  audience_.publish(value);
  changed_ = true;
}

bool Fleet::follow(const Robots& robots) {
  changed_ = true;
  return dispatcher_.follow(robots);
}

void Fleet::dispatch(Instant now) {
  if (!changed_ || node_.spare() < max_robots * (1 + max_hosts)) {
    return;
  }
  changed_ = false;
  for (const Seat seat : all_seats) {
    const auto& vehicle = dispatcher_.vehicle(seat);
    if (!vehicle || vehicle->trip || members_[seat].writing) {
      continue;
    }
    // Writes and trips take turns, so that neither a dragged slider nor a long way starves the
    // other.
    const bool wrote = !members_[seat].wrote_last && start_write(seat);
    members_[seat].wrote_last = wrote || (!start_trip(seat, now) && start_write(seat));
  }
}

bool Fleet::start_trip(Seat seat, Instant now) {
  const auto trip = dispatcher_.grant(seat);
  if (!trip) {
    return false;
  }
  Member& member = members_[seat];
  member.sequence = (member.sequence + 1) & sequence_range.maximum;
  member.overdue_at = now.after(patience_us(*trip, member.confirmed));
  const Drive drive{seat, member.sequence, *trip};
  node_.send(Address::of(trip->destination()), drive);
  audience_.publish(drive);
  return true;
}

bool Fleet::start_write(Seat seat) {
  Member& member = members_[seat];
  for (std::size_t number = 0; number < parameter_count; ++number) {
    const auto parameter = static_cast<Parameter>(number);
    if (member.wanted[parameter] != member.confirmed[parameter]) {
      const Point at = dispatcher_.vehicle(seat)->at;
      member.writing =
          SetParameter{seat, parameter, static_cast<std::int16_t>(member.wanted[parameter]), at};
      node_.send(Address::of(at), *member.writing);
      return true;
    }
  }
  return false;
}

Deadline Fleet::watch(Instant now) {
  Deadline next;
  for (const Seat seat : all_seats) {
    Member& member = members_[seat];
    if (!is_due(member.overdue_at, now)) {
      next = earlier(next, member.overdue_at);
    } else if (node_.spare() >= max_hosts) {
      member.overdue_at.reset();
      member.lost = true;
      audience_.publish(RobotLost{seat});
    }
  }
  return next;
}

}  // namespace rally
