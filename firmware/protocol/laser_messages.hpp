// The message by which the tiles light the beams of the board's lasers.
#pragma once

#include "firmware/protocol/packet.hpp"

namespace rally {

// How long beams are lit in the laser stage. Everything stands still meanwhile, so that people can
// see who hit whom.
inline constexpr std::uint32_t laser_show_us = 600'000;

// One lighting of all the board's beams, which replaces the one before.
struct LaserShow {
  enum class Kind : std::uint8_t {
    off,
    steady,  // until the next show
    flash,   // for `laser_show_us`
  };

  std::uint8_t number = 0;  // counts up, and wraps
  Kind kind = Kind::off;
  std::uint8_t register_number = 0;  // for the doors; 0 between registers, when all are shut
  TilePoint south_west;              // of the board's tiles: beams end there
  TilePoint north_east;

  [[nodiscard]] constexpr bool reaches(TilePoint tile) const {
    return tile.x >= south_west.x && tile.x <= north_east.x && tile.y >= south_west.y &&
           tile.y <= north_east.y;
  }
};

// Spreads a show down from the parking tile, and carries beams over tile borders. A beam may be
// the first that a tile hears of a show.
struct ToggleLaser {
  LaserShow show;
  Direction direction = Direction::north;
  SmallSet<int> lines;  // the rows or columns, 0 to 2, in which a beam enters
};

template <>
struct Codec<ToggleLaser> {
  static constexpr std::uint8_t type = 26;
  static constexpr const char* name = "Toggle laser";
  static constexpr void fields(auto& io, ToggleLaser& message) {
    LaserShow& show = message.show;
    io.number(show.number, byte_range);
    io.number(show.kind, up_to(LaserShow::Kind::flash));
    io.number(show.register_number, up_to(registers_per_round));
    pack_all(io, show.south_west, show.north_east, message.direction);
    io.number(message.lines.bits, up_to(7));
  }
};

}  // namespace rally
