#include "firmware/rules/robot.hpp"

namespace rally {
namespace {

constexpr int first_locking_damage = 5;
constexpr int reentry_damage = 2;
constexpr int breaker_damage = 3;

void lock_highest_free(Registers& locked) {
  for (int number = registers_per_round; number >= 1; --number) {
    if (!locked.has(number)) {
      locked.add(number);
      return;
    }
  }
}

void free_one(Registers& locked, Registers wanted) {
  const auto marked = static_cast<std::uint8_t>(locked.bits & wanted.bits);
  const std::uint8_t candidates = marked != 0 ? marked : locked.bits;
  if (candidates != 0) {
    locked.remove(std::countr_zero(candidates) + 1);
  }
}

std::optional<Option> first_with(const Options& options, Trade trade) {
  const auto* card = std::find_if(options.begin(), options.end(),
                                  [trade](HeldOption held) { return held.trade == trade; });
  return card != options.end() ? std::optional(card->option) : std::nullopt;
}

// For the first of `points` that are yet to come. Cards that are kept for survival go only if
// there are enough of them to survive.
bool refuses_point(Robot& robot, int points) {
  Options& options = robot.options;
  if (options.works(Option::ablative_coat)) {
    options.wear(Option::ablative_coat);
    return true;
  }
  auto traded = first_with(options, Trade::at_once);
  const auto reserve = std::count_if(options.begin(), options.end(), [](HeldOption held) {
    return held.trade == Trade::to_survive;
  });
  if (!traded && robot.damage == fatal_damage - 1 && reserve >= points) {
    traded = first_with(options, Trade::to_survive);
  }
  if (traded) {
    options.give_up(*traded);
  }
  return traded.has_value();
}

void lose_life(Robot& robot) {
  robot.locked = {};
  robot.down = false;
  robot.wishes.power_down = false;
  if (robot.lives <= 1) {
    robot.lives = 0;
    robot.presence = Presence::out;
    robot.options = {};
    return;
  }
  --robot.lives;
  robot.presence = Presence::waiting;
  // The superior archive works even if it is the card that is lost.
  robot.damage = robot.options.works(Option::superior_archive) ? 0 : reentry_damage;
  if (robot.options.count > 0) {
    robot.options.give_up(robot.options.cards[0].option);
  }
}

}  // namespace

std::optional<Seat> occupant(const Robots& robots, Point at) {
  for (Seat seat = 0; seat < max_robots; ++seat) {
    if (robots[seat].playing() && robots[seat].at == at) {
      return seat;
    }
  }
  return std::nullopt;
}

Seats seats_with(const Robots& robots, Presence presence) {
  Seats seats;
  for (Seat seat = 0; seat < max_robots; ++seat) {
    if (robots[seat].presence == presence) {
      seats.add(seat);
    }
  }
  return seats;
}

void take_damage(Robot& robot, int points) {
  for (; points > 0 && robot.damage < fatal_damage; --points) {
    if (refuses_point(robot, points)) {
      continue;
    }
    ++robot.damage;
    if (robot.damage >= first_locking_damage) {
      lock_highest_free(robot.locked);
    }
  }
  if (robot.damage >= fatal_damage) {
    robot.presence = Presence::destroyed;
  }
}

void repair(Robot& robot, int points) {
  for (; points > 0 && robot.damage > 0; --points) {
    --robot.damage;
    free_one(robot.locked, robot.wishes.free_first);
  }
}

void close_round(Robot& robot) {
  robot.scrambled = false;
  robot.controller.reset();
  if (robot.options.works(Option::turbo_blaster) && !robot.down) {
    robot.options.wear(Option::turbo_blaster);
  }
  if (robot.presence == Presence::destroyed) {
    lose_life(robot);
  }
}

void open_round(Robot& robot) {
  const bool tripped =
      robot.options.works(Option::circuit_breaker) && robot.damage >= breaker_damage;
  robot.down = robot.playing() && (robot.wishes.power_down || tripped);
  robot.wishes.power_down = false;
  if (robot.down) {
    robot.damage = 0;
    robot.locked = {};
  }
}

}  // namespace rally
