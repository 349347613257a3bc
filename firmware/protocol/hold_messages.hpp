// The messages of a pause in which people may reach into the board and lift robots.
#pragma once

#include "firmware/protocol/packet.hpp"

namespace rally {

// From any host to the parking tile, and news. Held robots end their trips and start no others.
struct Hold {
  bool held = false;
};

template <>
struct Codec<Hold> {
  static constexpr std::uint8_t type = 120;
  static constexpr const char* name = "Hold";
  static constexpr void fields(auto& io, Hold& message) { pack(io, message.held); }
};

// From the parking tile to a field on which a robot has restarted and does not belong.
struct Misplaced {
  Seat seat = 0;
  Point at;
  bool still = true;  // false once it has been found elsewhere
};

template <>
struct Codec<Misplaced> {
  static constexpr std::uint8_t type = 121;
  static constexpr const char* name = "Misplaced";
  static constexpr void fields(auto& io, Misplaced& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.at, message.still);
  }
};

}  // namespace rally
