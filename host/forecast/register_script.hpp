// The order of play within a register, and who has won. The game master, scenarios and the
// forecast all go by this.
#pragma once

#include <array>
#include <optional>
#include <variant>

#include "firmware/rules/jobs.hpp"
#include "firmware/traffic/short_list.hpp"

namespace rally {

using Job = std::variant<Order, FactoryElement, Enter, Prepare, Grant>;

// What one seat plays in a register.
struct Play {
  Action action = Action::none;
  int priority = 0;
  Twist twist = Twist::none;
  Action partner = Action::none;
  bool copied = false;  // by radio control, so it comes right after the card itself
};

using Plays = std::array<Play, max_robots>;
using Programs = std::array<Program, max_robots>;

// A robot under radio control plays the plain card that its controller has programmed.
Plays plays_in(const Programs& programs, int register_number, const Robots& robots);

using RegisterScript = ShortList<Job, max_robots + factory_stages.size()>;

// The cards, highest priority first and equal ones by seat, and then the factory's stages.
RegisterScript register_script(const Plays& plays, int register_number);

// The seat that has taken the `checkpoints` that win, if the board has any.
std::optional<Seat> winner_of(const Robots& robots, int checkpoints);

}  // namespace rally
