#include "firmware/rules/simultaneous.hpp"

namespace rally {
namespace {

// The possible intents that `clash` with no other possible one.
Seats unopposed(const Intents& intents, const auto& clash) {
  Seats result;
  for (Seat seat = 0; seat < max_robots; ++seat) {
    bool free = intents[seat].possible;
    for (Seat other = 0; free && other < max_robots; ++other) {
      free = other == seat || !intents[other].possible || !clash(seat, other);
    }
    if (free) {
      result.add(seat);
    }
  }
  return result;
}

}  // namespace

Seats resolve_belts(const Intents& intents, const Robots& robots) {
  Seats moving = unopposed(intents, [&](Seat a, Seat b) {
    const bool head_on = intents[a].end == robots[b].at && intents[b].end == robots[a].at;
    return head_on || intents[a].end == intents[b].end;
  });
  for (Seats before; before != moving;) {
    before = moving;
    for (const Seat seat : before) {
      const auto ahead = occupant(robots, intents[seat].end);
      if (ahead && !moving.has(*ahead)) {
        moving.remove(seat);
      }
    }
  }
  return moving;
}

Seats resolve_pushers(const Intents& intents, const Robots& robots) {
  const auto first_field = [&](Seat seat) {
    return robots[seat].at.towards(intents[seat].direction);
  };
  return unopposed(intents, [&](Seat a, Seat b) {
    return first_field(a) == first_field(b) || intents[a].end == intents[b].end;
  });
}

}  // namespace rally
