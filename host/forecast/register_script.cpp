#include "host/forecast/register_script.hpp"

namespace rally {

Plays plays_in(const Programs& programs, int register_number) {
  Plays plays;
  for (const Seat seat : all_seats) {
    const Card card = programs[seat][register_number - 1];
    plays[seat] = {card.action(), card.priority()};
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
  RegisterScript script;
  while (left.any()) {
    Seat first = *left;
    for (const Seat seat : left) {
      first = plays[seat].priority > plays[first].priority ? seat : first;
    }
    left.remove(first);
    script.add(Order{first, plays[first].action, number});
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
