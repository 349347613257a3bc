// The messages by which a tile tells a host what its firmware is doing.
#pragma once

#include <array>

#include "firmware/protocol/packet.hpp"

namespace rally {

struct QueueLoad {
  std::uint8_t fill = 0;
  std::uint8_t peak = 0;  // since the device was switched on
  std::uint8_t size = 0;

  constexpr void note(int items) {
    fill = static_cast<std::uint8_t>(items);
    peak = fill > peak ? fill : peak;
  }
};

constexpr void pack(auto& io, QueueLoad& load) {
  io.number(load.fill, byte_range);
  io.number(load.peak, byte_range);
  io.number(load.size, byte_range);
}

enum class TileState : std::uint8_t { unplaced, placed, ready };

// What a tile does for one robot.
enum class EscortState : std::uint8_t { idle, guiding, calling, finding_heading };

// What the parking tile does with the master's request.
enum class DeskState : std::uint8_t { idle, queued, deciding, showing };

// The questions and answers here and in robot_vitals.hpp.
constexpr bool is_inspection(std::uint8_t type) {
  return type >= 185 && type <= 190;
}

// From a host to a tile, which answers with `TileStatus` and `FloorStatus`, and the parking tile
// with `ParkingStatus` too.
struct DescribeFirmware {};

template <>
struct Codec<DescribeFirmware> {
  static constexpr std::uint8_t type = 185;
  static constexpr const char* name = "Describe firmware";
  static constexpr void fields(auto& /*io*/, DescribeFirmware& /*message*/) {}
};

struct TileStatus {
  TileState state = TileState::unplaced;
  QueueLoad jobs;     // frames from wires and robots
  QueueLoad packets;  // to be sent or handled
  Seats robots;       // that stand here in the rules
  std::array<EscortState, max_robots> escorts{};
};

template <>
struct Codec<TileStatus> {
  static constexpr std::uint8_t type = 186;
  static constexpr const char* name = "Tile status";
  static constexpr void fields(auto& io, TileStatus& message) {
    io.number(message.state, up_to(TileState::ready));
    pack_all(io, message.jobs, message.packets, message.robots);
    for (EscortState& escort : message.escorts) {
      io.number(escort, up_to(EscortState::finding_heading));
    }
  }
};

// As it lies on the table.
struct FieldStatus {
  std::uint8_t navigation = 0;  // a bit for each lit LED, by `Direction`
  bool centre = false;
  bool light = false;  // on its phototransistor
  bool flag = false;   // its switch is closed
};

struct FloorStatus {
  std::array<FieldStatus, fields_per_tile> fields{};  // by `number_in_tile`
};

template <>
struct Codec<FloorStatus> {
  static constexpr std::uint8_t type = 187;
  static constexpr const char* name = "Floor status";
  static constexpr void fields(auto& io, FloorStatus& message) {
    for (FieldStatus& field : message.fields) {
      io.number(field.navigation, up_to(15));
      pack_all(io, field.centre, field.light, field.flag);
    }
  }
};

struct ParkingStatus {
  DeskState desk = DeskState::idle;
  QueueLoad legs;  // straight runs that are planned and not yet driven
  QueueLoad hosts;
};

template <>
struct Codec<ParkingStatus> {
  static constexpr std::uint8_t type = 188;
  static constexpr const char* name = "Parking status";
  static constexpr void fields(auto& io, ParkingStatus& message) {
    io.number(message.desk, up_to(DeskState::showing));
    pack_all(io, message.legs, message.hosts);
  }
};

}  // namespace rally
