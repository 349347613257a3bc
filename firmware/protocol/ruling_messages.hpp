// What the referee has ruled, from the master to the parking tile, and news. They change nothing
// themselves: the `Restore` that follows does.
#pragma once

#include "firmware/protocol/packet.hpp"

namespace rally {

// What a referee can correct of a robot.
struct RobotFacts {
  Presence presence = Presence::absent;
  Point at;
  Direction facing = Direction::north;
  std::uint8_t damage = 0;
  std::uint8_t lives = 0;
  std::uint8_t checkpoints = 0;

  friend constexpr bool operator==(const RobotFacts&, const RobotFacts&) = default;
};

constexpr RobotFacts facts_about(const Robot& robot) {
  return {robot.presence, robot.at, robot.facing, robot.damage, robot.lives, robot.checkpoints};
}

struct Ruling {
  Seat seat = 0;
  RobotFacts before;
  RobotFacts after;
};

template <>
struct Codec<Ruling> {
  static constexpr std::uint8_t type = 140;
  static constexpr const char* name = "Ruling";
  static constexpr void fields(auto& io, Ruling& message) {
    io.number(message.seat, seat_range);
    for (RobotFacts* facts : {&message.before, &message.after}) {
      io.number(facts->presence, up_to(Presence::out));
      pack_all(io, facts->at, facts->facing);
      io.number(facts->damage, up_to(fatal_damage));
      io.number(facts->lives, lives_range);
      io.number(facts->checkpoints, up_to(max_checkpoints));
    }
  }
};

// All robots go back to the start of that round, which is then programmed again.
struct Rewind {
  std::uint16_t round = 1;
  bool new_deal = false;
};

template <>
struct Codec<Rewind> {
  static constexpr std::uint8_t type = 141;
  static constexpr const char* name = "Rewind";
  static constexpr void fields(auto& io, Rewind& message) {
    io.number(message.round, word_range);
    pack(io, message.new_deal);
  }
};

}  // namespace rally
