// A robot as the rules see it, and what damage and repair do to it. Where it stands on the table
// is the dispatcher's business.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "firmware/rules/field.hpp"
#include "firmware/rules/geometry.hpp"
#include "firmware/rules/options.hpp"
#include "firmware/rules/small_set.hpp"

namespace rally {

inline constexpr int max_robots = 8;
inline constexpr int fatal_damage = 10;

// Seats count from 0 in code and from 1 for people. Seat n plays the robot whose id is n + 1.
using Seat = std::uint8_t;

using Seats = SmallSet<Seat>;

constexpr Seats first_seats(std::size_t count) {
  return {static_cast<std::uint8_t>((1U << count) - 1)};
}

inline constexpr Seats all_seats = first_seats(max_robots);

enum class Presence : std::uint8_t {
  absent,     // the seat is empty
  waiting,    // has a life, and is yet to enter at its archive
  playing,    // on the board
  destroyed,  // in this round; the life is taken when the round ends
  out,        // no lives left
};

// What its player has chosen beforehand, so that a round never waits.
struct Wishes {
  bool power_down = false;           // in the next round
  bool option_card = false;          // from a double wrench, instead of its repairs
  Registers free_first;              // when it is repaired
  std::optional<Seat> radio_target;  // if that is in range; otherwise the nearest

  friend constexpr bool operator==(const Wishes&, const Wishes&) = default;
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
  Wishes wishes;
  bool down = false;               // powered down for this round
  bool scrambled = false;          // its next card is to come from the deck
  std::optional<Seat> controller;  // whose cards it runs for the rest of the round

  [[nodiscard]] constexpr bool playing() const { return presence == Presence::playing; }

  friend constexpr bool operator==(const Robot&, const Robot&) = default;
};

using Robots = std::array<Robot, max_robots>;

// Who plays on `at`.
std::optional<Seat> occupant(const Robots& robots, Point at);

Seats seats_with(const Robots& robots, Presence presence);

// The ablative coat and traded cards take what they can. From the fifth point on, each locks the
// highest free register; the tenth destroys.
void take_damage(Robot& robot, int points);

// Frees the registers that its player has marked, and then the lowest.
void repair(Robot& robot, int points);

// After the fifth register. A destroyed robot loses a life and an option card, and gets ready to
// re-enter if it has another life.
void close_round(Robot& robot);

// Powers a robot down, or up again.
void open_round(Robot& robot);

}  // namespace rally
