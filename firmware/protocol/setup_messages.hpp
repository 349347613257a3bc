// The messages by which tiles find their places, and by which a board describes itself.
#pragma once

#include "firmware/protocol/packet.hpp"
#include "firmware/rules/survey.hpp"

namespace rally {

// To a neighbour: its place and how this side points, which tells it how it lies.
struct Init {
  TilePoint tile;
  Direction direction = Direction::north;  // in which the message travels
  std::uint16_t hops = 0;                  // from the parking tile to the receiver
  std::uint16_t epoch = 0;                 // counts the set-ups, and wraps
  bool first = false;  // the parking tile has not had a whole board since it was switched on
};

template <>
struct Codec<Init> {
  static constexpr std::uint8_t type = 0;
  static constexpr const char* name = "Init";
  static constexpr void fields(auto& io, Init& message) {
    pack_all(io, message.tile, message.direction);
    io.number(message.hops, up_to(511));
    io.number(message.epoch, word_range);
    pack(io, message.first);
  }
};

// From a host interface to the parking tile; the source is its address.
struct InitResponse {};

template <>
struct Codec<InitResponse> {
  static constexpr std::uint8_t type = 1;
  static constexpr const char* name = "Init response";
  static constexpr void fields(auto& /*io*/, InitResponse& /*message*/) {}
};

// To a neighbour, from a device that was just switched on or has no place yet.
struct Hello {};

template <>
struct Codec<Hello> {
  static constexpr std::uint8_t type = 32;
  static constexpr const char* name = "Hello";
  static constexpr void fields(auto& /*io*/, Hello& /*message*/) {}
};

// From a tile that knows all its sides. The tiles on the way learn the route back from it, and
// set-up is over when every tile named as a neighbour has sent its own.
struct TileReady {
  SmallSet<Direction> neighbours;
  TileFacts facts;
  std::uint8_t portals = 0;  // how many `PortalFound` it sends
};

template <>
struct Codec<TileReady> {
  static constexpr std::uint8_t type = 33;
  static constexpr const char* name = "Tile ready";
  static constexpr void fields(auto& io, TileReady& message) {
    pack(io, message.neighbours);
    for (std::uint8_t& lines : message.facts.laser_lines) {
      io.number(lines, up_to(7));
    }
    io.number(message.facts.highest_checkpoint, up_to(max_checkpoints));
    io.number(message.portals, up_to(fields_per_tile));
  }
};

struct PortalFound {
  Point at;
  std::uint8_t color = 0;
};

template <>
struct Codec<PortalFound> {
  static constexpr std::uint8_t type = 34;
  static constexpr const char* name = "Portal found";
  static constexpr void fields(auto& io, PortalFound& message) {
    pack(io, message.at);
    io.number(message.color, up_to(portal_colors - 1));
  }
};

// From a host to a tile, which answers with `TileInfo`.
struct DescribeTile {};

template <>
struct Codec<DescribeTile> {
  static constexpr std::uint8_t type = 35;
  static constexpr const char* name = "Describe tile";
  static constexpr void fields(auto& /*io*/, DescribeTile& /*message*/) {}
};

struct TileInfo {
  Direction top = Direction::north;
  std::uint16_t printed = 0;  // a bit for each field that is not plain, by `number_in_tile`
};

template <>
struct Codec<TileInfo> {
  static constexpr std::uint8_t type = 36;
  static constexpr const char* name = "Tile info";
  static constexpr void fields(auto& io, TileInfo& message) {
    pack(io, message.top);
    io.number(message.printed, up_to(511));
  }
};

// From a host to a tile, which answers with `FieldInfo`.
struct DescribeField {
  Point at;
};

template <>
struct Codec<DescribeField> {
  static constexpr std::uint8_t type = 37;
  static constexpr const char* name = "Describe field";
  static constexpr void fields(auto& io, DescribeField& message) { pack(io, message.at); }
};

struct FieldInfo {
  Point at;
  Field field;
};

template <>
struct Codec<FieldInfo> {
  static constexpr std::uint8_t type = 38;
  static constexpr const char* name = "Field info";
  static constexpr void fields(auto& io, FieldInfo& message) {
    pack_all(io, message.at, message.field);
  }
};

}  // namespace rally
