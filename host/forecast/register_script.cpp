#include "host/forecast/register_script.hpp"

namespace rally {

Plays plays_in(const Programs& programs, int register_number, const Robots& robots) {
  Plays plays;
  for (const Seat seat : all_seats) {
    const auto controller = robots[seat].controller;
    const Instruction own = programs[controller.value_or(seat)][register_number - 1];
    plays[seat] = {own.card.action(), own.card.priority(), controller ? Twist::none : own.twist,
                   own.partner.action(), controller.has_value()};
  }
  return plays;
}

RegisterScript register_script(const Plays& plays, int register_number) {
  const auto number = static_cast<std::uint8_t>(register_number);
  Seats left;
  for (const Seat seat : all_seats) {
    if (plays[seat].action != Action::none) {
      left.add(seat);
    }
  }
  const auto urgency = [&plays](Seat seat) {
    return 2 * plays[seat].priority - (plays[seat].copied ? 1 : 0);
  };
  RegisterScript script;
  while (left.any()) {
    Seat first = *left;
    for (const Seat seat : left) {
      first = urgency(seat) > urgency(first) ? seat : first;
    }
    left.remove(first);
    script.add(Order{first, plays[first].action, number, plays[first].twist, plays[first].partner});
  }
  for (const Stage stage : factory_stages) {
    script.add(FactoryElement{stage, number});
  }
  return script;
}

std::optional<Seat> winner_of(const Robots& robots, int checkpoints) {
  for (const Seat seat : all_seats) {
    if (checkpoints > 0 && robots[seat].checkpoints >= checkpoints) {
      return seat;
    }
  }
  return std::nullopt;
}

}  // namespace rally
