// The messages by which a host tests tiles and robots, and gives tiles their fields. Masks have a
// bit for each field by `number_in_tile`, and sides are as they point on the table.
#pragma once

#include "firmware/tile/floor_panel.hpp"

namespace rally {

inline constexpr std::uint16_t every_field = (1U << fields_per_tile) - 1;

// A tile that is not told to go on for this long ends its examination.
inline constexpr std::uint32_t examination_lease_us = 10'000'000;

constexpr void pack(auto& io, Leds& leds) {
  io.number(leds.navigation.bits, up_to(15));
  pack(io, leds.centre);
}

// An optical frame that a tile passes on unread.
struct RawFrame {
  std::uint8_t size = 0;
  std::array<std::uint8_t, OpticalBytes::capacity> bytes{};

  static constexpr RawFrame of(const OpticalBytes& frame) {
    RawFrame raw{static_cast<std::uint8_t>(frame.view().size())};
    std::copy(frame.view().begin(), frame.view().end(), raw.bytes.begin());
    return raw;
  }

  [[nodiscard]] constexpr std::span<const std::uint8_t> view() const {
    return {bytes.data(), size};
  }
};

constexpr void pack(auto& io, RawFrame& frame) {
  io.number(frame.size, up_to(OpticalBytes::capacity));
  for (std::size_t number = 0; number < frame.size; ++number) {
    io.number(frame.bytes[number], byte_range);
  }
}

// To the host interface's own tile. If that has never heard of a parking tile, it acts as one for
// the length of an examination. An interface passes it on even before it has an address.
struct StandIn {};

template <>
struct Codec<StandIn> {
  static constexpr std::uint8_t type = 170;
  static constexpr const char* name = "Stand in";
  static constexpr void fields(auto& /*io*/, StandIn& /*message*/) {}
};

// During an examination the tiles leave the robots and the LEDs to the host, and no match begins.
// It always ends with their restart.
struct Examination {
  enum class Step : std::uint8_t {
    ask,    // any tile: only for its answer
    begin,  // this and the rest go down from the parking tile, which refuses them during a match
    go_on,  // refused too if the examination has lapsed
    end,
  };

  Step step = Step::ask;
};

template <>
struct Codec<Examination> {
  static constexpr std::uint8_t type = 171;
  static constexpr const char* name = "Examination";
  static constexpr void fields(auto& io, Examination& message) {
    io.number(message.step, up_to(Examination::Step::end));
  }
};

// Answers each of these messages that comes from a host, with its id.
struct TileChecked {
  bool refused = false;  // by the parking tile, or the flash has failed
  bool stands_in = false;
  std::uint16_t sensors = 0;  // only after `CheckTile`
  std::uint16_t switches = 0;
  std::uint16_t sockets = 0;
  std::uint16_t checkpoints = 0;
};

template <>
struct Codec<TileChecked> {
  static constexpr std::uint8_t type = 172;
  static constexpr const char* name = "Tile checked";
  static constexpr void fields(auto& io, TileChecked& message) {
    pack_all(io, message.refused, message.stands_in);
    for (std::uint16_t* mask :
         {&message.sensors, &message.switches, &message.sockets, &message.checkpoints}) {
      io.number(*mask, up_to(every_field));
    }
  }
};

// At any time: the navigation LEDs blink for three seconds, except while they guide a robot.
struct Blink {
  static constexpr std::uint32_t half_us = 250'000;
  static constexpr std::uint8_t halves = 12;  // the first is lit
};

template <>
struct Codec<Blink> {
  static constexpr std::uint8_t type = 173;
  static constexpr const char* name = "Blink";
  static constexpr void fields(auto& /*io*/, Blink& /*message*/) {}
};

// This and the rest need an examination. It lights these fields and no others, and then reads the
// phototransistors.
struct CheckTile {
  std::uint16_t fields = 0;
  Leds leds;
};

template <>
struct Codec<CheckTile> {
  static constexpr std::uint8_t type = 174;
  static constexpr const char* name = "Check tile";
  static constexpr void fields(auto& io, CheckTile& message) {
    io.number(message.fields, up_to(every_field));
    pack(io, message.leds);
  }
};

// Has a tile send each neighbour this many packets, which ask for none.
struct TryWires {
  static constexpr std::uint8_t most_packets = 20;

  std::uint8_t packets = 0;
};

template <>
struct Codec<TryWires> {
  static constexpr std::uint8_t type = 175;
  static constexpr const char* name = "Try wires";
  static constexpr void fields(auto& io, TryWires& message) {
    io.number(message.packets, up_to(TryWires::most_packets));
  }
};

// Lights these fields, and sends a `RobotCheck` up from each.
struct AskRobots {
  std::uint16_t fields = 0;
  Leds leds;
  RawFrame frame;
};

template <>
struct Codec<AskRobots> {
  static constexpr std::uint8_t type = 176;
  static constexpr const char* name = "Ask robots";
  static constexpr void fields(auto& io, AskRobots& message) {
    io.number(message.fields, up_to(every_field));
    pack_all(io, message.leds, message.frame);
  }
};

// A `RobotCheckAnswer`.
struct RobotHeard {
  Point at;
  RawFrame frame;
};

template <>
struct Codec<RobotHeard> {
  static constexpr std::uint8_t type = 177;
  static constexpr const char* name = "Robot heard";
  static constexpr void fields(auto& io, RobotHeard& message) {
    pack_all(io, message.at, message.frame);
  }
};

// Only in RAM, until `StoreTile`.
struct SetField {
  Point at;
  Field field;
};

template <>
struct Codec<SetField> {
  static constexpr std::uint8_t type = 178;
  static constexpr const char* name = "Set field";
  static constexpr void fields(auto& io, SetField& message) {
    pack_all(io, message.at, message.field);
  }
};

// Writes the tile's fields to its flash, and what it is to be after its restart.
struct StoreTile {
  bool parking = false;
  TilePoint at;
  Direction top = Direction::north;
};

template <>
struct Codec<StoreTile> {
  static constexpr std::uint8_t type = 179;
  static constexpr const char* name = "Store tile";
  static constexpr void fields(auto& io, StoreTile& message) {
    pack_all(io, message.parking, message.at, message.top);
  }
};

}  // namespace rally
