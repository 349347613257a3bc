// A robot as the rules see it, and what damage and repair do to it. Where it stands on the table
// is the dispatcher's business.
#pragma once

#include <array>
#include <cstdint>

#include "firmware/rules/field.hpp"
#include "firmware/rules/geometry.hpp"

namespace rally {

inline constexpr int max_robots = 8;
inline constexpr int fatal_damage = 10;

// Seats count from 0 in code and from 1 for people. Seat n plays the robot whose id is n + 1.
using Seat = std::uint8_t;

// The option cards that the tiles act on.
enum class Option : std::uint8_t {
  ram,
  gyro,
  double_laser,
  high_power_laser,
  rear_laser,
  pressure_beam,
  tractor_beam,
};

// A set of up to eight small numbers or enumerators.
template <class Member>
struct SmallSet {
  std::uint8_t bits = 0;

  [[nodiscard]] constexpr bool has(Member member) const { return (bits & bit(member)) != 0; }
  [[nodiscard]] constexpr bool any() const { return bits != 0; }
  constexpr void add(Member member) { bits |= bit(member); }
  constexpr void remove(Member member) { bits &= ~bit(member); }

  friend constexpr bool operator==(SmallSet, SmallSet) = default;

 private:
  static constexpr unsigned bit(Member member) { return 1U << static_cast<unsigned>(member); }
};

using Options = SmallSet<Option>;
using Seats = SmallSet<Seat>;

enum class Presence : std::uint8_t {
  absent,     // the seat is empty
  waiting,    // has a life, and is yet to enter at its archive
  playing,    // on the board
  destroyed,  // in this round; the life is taken when the round ends
  out,        // no lives left
};

struct Robot {
  Presence presence = Presence::absent;
  Point at;  // where it plays, or where it was destroyed
  Direction facing = Direction::north;
  std::uint8_t damage = 0;
  Registers locked;
  std::uint8_t lives = 0;
  std::uint8_t checkpoints = 0;  // taken so far
  Point archive;
  Options options;

  [[nodiscard]] constexpr bool playing() const { return presence == Presence::playing; }

  friend constexpr bool operator==(const Robot&, const Robot&) = default;
};

using Robots = std::array<Robot, max_robots>;

// From the fifth point on, each locks the highest free register; the tenth destroys.
void take_damage(Robot& robot, int points);

// Frees the lowest locked registers.
void repair(Robot& robot, int points);

// Takes the life of a destroyed robot, and readies it to re-enter if it has another.
void lose_life(Robot& robot);

}  // namespace rally
