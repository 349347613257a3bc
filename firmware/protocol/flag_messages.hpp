// The messages by which flags are registered, and a course replaces the one that the tiles store.
#pragma once

#include "firmware/protocol/packet.hpp"

namespace rally {

// From the master, and on from tile to tile: report the closed switches, and every change from now
// on. As news it tells hosts to forget the flags that they knew.
struct AskSwitches {};

template <>
struct Codec<AskSwitches> {
  static constexpr std::uint8_t type = 90;
  static constexpr const char* name = "Ask switches";
  static constexpr void fields(auto& /*io*/, AskSwitches& /*message*/) {}
};

// A flag was plugged in or pulled.
struct RegisterCheckpoint {
  Point at;
  bool plugged = true;
};

template <>
struct Codec<RegisterCheckpoint> {
  static constexpr std::uint8_t type = 4;
  static constexpr const char* name = "Register checkpoint";
  static constexpr void fields(auto& io, RegisterCheckpoint& message) {
    pack_all(io, message.at, message.plugged);
  }
};

// One checkpoint of a new course. They come in order, and nothing changes before the last.
struct CheckpointNumber {
  Point at;
  std::uint8_t number = 1;
  bool last = false;
};

template <>
struct Codec<CheckpointNumber> {
  static constexpr std::uint8_t type = 5;
  static constexpr const char* name = "Checkpoint number";
  static constexpr void fields(auto& io, CheckpointNumber& message) {
    pack_all(io, message.at, message.last);
    io.number(message.number, {1, max_checkpoints});
  }
};

// A whole course, for every tile and every host.
struct Checkpoints {
  // Eight addresses fill a packet, so a place that no board reaches stands for "none".
  static constexpr Point unused{-96, -96};

  std::array<Point, max_checkpoints> places{unused, unused, unused, unused,
                                            unused, unused, unused, unused};

  // From 1, or 0 if there is no checkpoint on that field.
  [[nodiscard]] constexpr int number_at(Point at) const {
    const auto* place = std::find(places.begin(), places.end(), at);
    return place == places.end() ? 0 : static_cast<int>(place - places.begin()) + 1;
  }

  [[nodiscard]] constexpr int count() const {
    return static_cast<int>(std::find(places.begin(), places.end(), unused) - places.begin());
  }
};

template <>
struct Codec<Checkpoints> {
  static constexpr std::uint8_t type = 6;
  static constexpr const char* name = "Checkpoints";
  static constexpr void fields(auto& io, Checkpoints& message) {
    for (Point& place : message.places) {
      pack(io, place);
    }
  }
};

// Answers `AskSwitches` or `Checkpoints`, for a tile and all that it passed them on to.
struct FlagsDone {};

template <>
struct Codec<FlagsDone> {
  static constexpr std::uint8_t type = 91;
  static constexpr const char* name = "Flags done";
  static constexpr void fields(auto& /*io*/, FlagsDone& /*message*/) {}
};

}  // namespace rally
