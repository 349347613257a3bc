// The messages that move robots on the table and set their parameters.
#pragma once

#include "firmware/protocol/errand.hpp"
#include "firmware/protocol/packet.hpp"
#include "firmware/protocol/robot_status.hpp"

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
  bool battery_low = false;
};

template <>
struct Codec<Arrived> {
  static constexpr std::uint8_t type = 49;
  static constexpr const char* name = "Arrived";
  static constexpr void fields(auto& io, Arrived& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.at, message.heading, message.report, message.battery_low);
  }
};

// A robot was switched on. Its parameters count as the initial ones until they have been read.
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

// A trip is long overdue, or the robot has restarted on a wrong field. The match waits until it is
// put on the trip's destination, or without a trip on the field where it stood.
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

// From a host to the parking tile: one value of a set, which the robot takes whole or not at all.
struct SetParameter {
  Seat seat = 0;
  std::uint8_t ticket = 0;  // of the set
  bool first = true;
  std::uint8_t parts_left = 0;
  Parameter parameter{};
  std::int16_t value = 0;
};

template <>
struct Codec<SetParameter> {
  static constexpr std::uint8_t type = 52;
  static constexpr const char* name = "Set parameter";
  static constexpr void fields(auto& io, SetParameter& message) {
    io.number(message.seat, seat_range);
    io.number(message.ticket, byte_range);
    io.number(message.parts_left, up_to(63));
    pack_all(io, message.first, message.parameter);
    io.number(message.value, value_range);
  }
};

// The robot has taken a set, or refused it for this value.
struct WriteDone {
  Seat seat = 0;
  std::uint8_t ticket = 0;
  bool refused = false;
  Parameter parameter{};
  std::int16_t value = 0;
};

template <>
struct Codec<WriteDone> {
  static constexpr std::uint8_t type = 54;
  static constexpr const char* name = "Write done";
  static constexpr void fields(auto& io, WriteDone& message) {
    io.number(message.seat, seat_range);
    io.number(message.ticket, byte_range);
    pack_all(io, message.refused, message.parameter);
    io.number(message.value, value_range);
  }
};

// From a host to the parking tile: have the robot report, store or reset its trims.
struct RobotRequest {
  Seat seat = 0;
  Errand::Kind kind = Errand::Kind::report;
};

template <>
struct Codec<RobotRequest> {
  static constexpr std::uint8_t type = 62;
  static constexpr const char* name = "Robot request";
  static constexpr void fields(auto& io, RobotRequest& message) {
    io.number(message.seat, seat_range);
    pack(io, message.kind);
  }
};

struct RobotReport {
  Seat seat = 0;
  Errand::Kind after = Errand::Kind::read;  // the errand that brought the news
  RobotStatus status;
};

template <>
struct Codec<RobotReport> {
  static constexpr std::uint8_t type = 55;
  static constexpr const char* name = "Robot report";
  static constexpr void fields(auto& io, RobotReport& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.after, message.status.parameters_read, message.status.stored,
             message.status.trims, message.status.battery);
  }
};

// From the parking tile to the field on which a robot stands.
struct SendErrand {
  Seat seat = 0;
  Point at;
  Errand errand;
};

template <>
struct Codec<SendErrand> {
  static constexpr std::uint8_t type = 44;
  static constexpr const char* name = "Send errand";
  static constexpr void fields(auto& io, SendErrand& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.at, message.errand);
  }
};

struct ErrandDone {
  Seat seat = 0;
  ErrandResult result;
};

template <>
struct Codec<ErrandDone> {
  static constexpr std::uint8_t type = 45;
  static constexpr const char* name = "Errand done";
  static constexpr void fields(auto& io, ErrandDone& message) {
    io.number(message.seat, seat_range);
    pack(io, message.result);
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
