// The messages that move robots on the table and set their parameters.
#pragma once

#include "firmware/protocol/packet.hpp"

namespace rally {

// Numbers a robot's commands, so that a repeated one never runs twice.
inline constexpr Range sequence_range{0, 15};

// Grants a trip. It goes to the tile of the destination, which lights its fields and hands it on
// to the tile of the start, which tells the robot. Hosts get it as news of the departure.
struct Drive {
  Seat seat = 0;
  std::uint8_t sequence = 0;
  Trip trip;
};

template <>
struct Codec<Drive> {
  static constexpr std::uint8_t type = 48;
  static constexpr const char* name = "Drive";
  static constexpr void fields(auto& io, Drive& message) {
    io.number(message.seat, seat_range);
    io.number(message.sequence, sequence_range);
    pack(io, message.trip);
  }
};

// Ends a trip. It takes the way of `Drive` backwards, putting out the lights.
struct Arrived {
  Seat seat = 0;
  Point at;
  Direction heading = Direction::north;
  MoveReport report;
};

template <>
struct Codec<Arrived> {
  static constexpr std::uint8_t type = 49;
  static constexpr const char* name = "Arrived";
  static constexpr void fields(auto& io, Arrived& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.at, message.heading, message.report);
  }
};

// A robot was switched on, and has its initial parameters.
struct RobotFound {
  Seat seat = 0;
  Point at;
  Direction heading = Direction::north;
};

template <>
struct Codec<RobotFound> {
  static constexpr std::uint8_t type = 50;
  static constexpr const char* name = "Robot found";
  static constexpr void fields(auto& io, RobotFound& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.at, message.heading);
  }
};

// A trip is long overdue. The match waits until the robot is put on the trip's destination.
struct RobotLost {
  Seat seat = 0;
};

template <>
struct Codec<RobotLost> {
  static constexpr std::uint8_t type = 51;
  static constexpr const char* name = "Robot lost";
  static constexpr void fields(auto& io, RobotLost& message) {
    io.number(message.seat, seat_range);
  }
};

// From a host to the parking tile, and from there to the field `at` once the robot stands on it.
struct SetParameter {
  Seat seat = 0;
  Parameter parameter{};
  std::int16_t value = 0;
  Point at;
};

template <>
struct Codec<SetParameter> {
  static constexpr std::uint8_t type = 52;
  static constexpr const char* name = "Set parameter";
  static constexpr void fields(auto& io, SetParameter& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.parameter, message.at);
    io.number(message.value, value_range);
  }
};

// What the robot says it now has.
struct ParameterValue {
  Seat seat = 0;
  Parameter parameter{};
  std::int16_t value = 0;
};

template <>
struct Codec<ParameterValue> {
  static constexpr std::uint8_t type = 53;
  static constexpr const char* name = "Parameter value";
  static constexpr void fields(auto& io, ParameterValue& message) {
    io.number(message.seat, seat_range);
    pack(io, message.parameter);
    io.number(message.value, value_range);
  }
};

}  // namespace rally
