// Who sits at a match, as far as everyone may know. The master publishes it, and the parking tile
// keeps the latest for watchers that join later.
#pragma once

#include <array>
#include <cstdint>

#include "firmware/rules/robot.hpp"

namespace rally {

inline constexpr std::size_t max_name_bytes = 15;

// UTF-8, filled up with zeros. An empty one leaves the seat the name of its colour.
using PlayerName = std::array<std::uint8_t, max_name_bytes>;

struct SeatName {
  Seat seat = 0;
  PlayerName name{};
};

struct Attendance {
  Seats people;  // the other seats are bots'
  Seats open;    // kept for a PC that has not joined yet
  Seats away;    // a bot stands in
  Seats ready;   // people who have confirmed their programs, or voted to play again
  bool voting = false;
  std::uint8_t timer_s = 0;  // told anew each second; 0 if no timer runs

  friend constexpr bool operator==(const Attendance&, const Attendance&) = default;
};

// Cleared when a match starts.
struct Lineup {
  std::array<PlayerName, max_robots> names{};
  Attendance attendance;
};

}  // namespace rally
