// The messages by which the mesh notices a fault, recovers from it, and tells the hosts.
#pragma once

#include "firmware/protocol/traffic_messages.hpp"

namespace rally {

// Why the mesh was set up anew.
struct Upset {
  enum class Kind : std::uint8_t {
    none,
    wire_cut,     // on `side` of `tile`
    wire_mended,  // likewise, or a tile was plugged in there
    restart,      // of `tile`
  };

  Kind kind = Kind::none;
  TilePoint tile;
  Direction side = Direction::north;

  friend constexpr bool operator==(const Upset&, const Upset&) = default;
};

constexpr void pack(auto& io, Upset& upset) {
  io.number(upset.kind, up_to(Upset::Kind::restart));
  pack_all(io, upset.tile, upset.side);
}

// Spreads from tile to tile until the parking tile hears it and begins a new epoch. A cut wire is
// probed with it, since one that gets through calls for the same.
struct Alarm {
  std::uint16_t epoch = 0;
  Upset upset;
};

template <>
struct Codec<Alarm> {
  static constexpr std::uint8_t type = 132;
  static constexpr const char* name = "Alarm";
  static constexpr void fields(auto& io, Alarm& message) {
    io.number(message.epoch, word_range);
    pack(io, message.upset);
  }
};

// Goes down to every tile and needs no answer: a cut wire on its way raises the alarm.
struct Knock {
  Seats robots;  // the tiles call these on every field, since the parking tile does not know them
};

template <>
struct Codec<Knock> {
  static constexpr std::uint8_t type = 133;
  static constexpr const char* name = "Knock";
  static constexpr void fields(auto& io, Knock& message) { pack(io, message.robots); }
};

// From a master that misses robots or tiles on a board that has restarted.
struct LookAgain {
  bool for_tiles = false;  // and otherwise for robots
};

template <>
struct Codec<LookAgain> {
  static constexpr std::uint8_t type = 134;
  static constexpr const char* name = "Look again";
  static constexpr void fields(auto& io, LookAgain& message) { pack(io, message.for_tiles); }
};

// News after each new roll call. `MissingRow`s follow.
struct MeshStatus {
  std::uint8_t number = 0;  // changes whenever there is something new to tell
  Upset upset;
  std::uint16_t missing = 0;  // tiles, for which everything waits
};

template <>
struct Codec<MeshStatus> {
  static constexpr std::uint8_t type = 135;
  static constexpr const char* name = "Mesh status";
  static constexpr void fields(auto& io, MeshStatus& message) {
    io.number(message.number, byte_range);
    pack(io, message.upset);
    io.number(message.missing, up_to(511));
  }
};

struct MissingRow {
  TilePoint west_end;
  std::uint64_t tiles = 0;  // a bit for each, from there on
};

template <>
struct Codec<MissingRow> {
  static constexpr std::uint8_t type = 136;
  static constexpr const char* name = "Missing row";
  static constexpr void fields(auto& io, MissingRow& message) {
    pack_all(io, message.west_end, message.tiles);
  }
};

// From a tile to its host: I cannot reach the parking tile.
struct CutOff {};

template <>
struct Codec<CutOff> {
  static constexpr std::uint8_t type = 137;
  static constexpr const char* name = "Cut off";
  static constexpr void fields(auto& /*io*/, CutOff& /*message*/) {}
};

// Grants an open trip again in a new epoch. The robot may have driven it already.
struct DriveAgain : Drive {};

template <>
struct Codec<DriveAgain> {
  static constexpr std::uint8_t type = 138;
  static constexpr const char* name = "Drive again";
  static constexpr void fields(auto& io, DriveAgain& message) { Codec<Drive>::fields(io, message); }
};

// Withdraws the trip of a robot that has restarted. It takes the way of `Drive`, and then goes back
// to the parking tile.
struct CallOff {
  Seat seat = 0;
  Point from;
  Point to;
};

template <>
struct Codec<CallOff> {
  static constexpr std::uint8_t type = 139;
  static constexpr const char* name = "Call off";
  static constexpr void fields(auto& io, CallOff& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.from, message.to);
  }
};

}  // namespace rally
