#include "firmware/rules/robot.hpp"

namespace rally {
namespace {

constexpr int first_locking_damage = 5;
constexpr int reentry_damage = 2;

void lock_highest_free(Registers& locked) {
  for (int number = registers_per_round; number >= 1; --number) {
    if (!locked.has(number)) {
      locked.add(number);
      return;
    }
  }
}

void free_lowest(Registers& locked) {
  for (int number = 1; number <= registers_per_round; ++number) {
    if (locked.has(number)) {
      locked.remove(number);
      return;
    }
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
    free_lowest(robot.locked);
  }
}

void lose_life(Robot& robot) {
  if (robot.lives > 0) {
    --robot.lives;
  }
  robot.locked = {};
  if (robot.lives == 0) {
    robot.presence = Presence::out;
    return;
  }
  robot.presence = Presence::waiting;
  robot.damage = reentry_damage;
}

}  // namespace rally
