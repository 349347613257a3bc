// The records of the rules as messages between tiles.
#pragma once

#include "firmware/protocol/packet.hpp"
#include "firmware/rules/records.hpp"

namespace rally {

template <>
struct Codec<Act> {
  static constexpr std::uint8_t type = 40;
  static constexpr const char* name = "Act";
  static constexpr void fields(auto& io, Act& message) {
    pack_all(io, message.at, message.stage);
    io.number(message.seat, seat_range);
    io.number(message.register_number, register_range);
  }
};

template <>
struct Codec<Query> {
  static constexpr std::uint8_t type = 27;
  static constexpr const char* name = "Query";
  static constexpr void fields(auto& io, Query& message) {
    pack_all(io, message.at, message.direction, message.row);
    io.number(message.seat, seat_range);
    io.number(message.force, up_to(Force::carry));
    io.number(message.register_number, register_range);
  }
};

template <>
struct Codec<QueryResponse> {
  static constexpr std::uint8_t type = 28;
  static constexpr const char* name = "Query response";
  static constexpr void fields(auto& io, QueryResponse& message) {
    pack_all(io, message.direction, message.possible, message.row, message.end);
    io.number(message.seat, seat_range);
  }
};

template <>
struct Codec<Shift> {
  static constexpr std::uint8_t type = 41;
  static constexpr const char* name = "Shift";
  static constexpr void fields(auto& io, Shift& message) {
    pack_all(io, message.at, message.to, message.direction, message.cause,
             message.takes_in_passing);
    io.number(message.seat, seat_range);
    io.number(message.register_number, register_range);
  }
};

template <>
struct Codec<RobotState> {
  static constexpr std::uint8_t type = 30;
  static constexpr const char* name = "Robot state";
  static constexpr void fields(auto& io, RobotState& message) {
    pack_all(io, message.robot, message.direction, message.cause, message.takes_in_passing);
    io.number(message.seat, seat_range);
    io.number(message.register_number, register_range);
  }
};

template <>
struct Codec<Reach> {
  static constexpr std::uint8_t type = 72;
  static constexpr const char* name = "Reach";
  static constexpr void fields(auto& io, Reach& message) {
    pack_all(io, message.at, message.direction, message.left_home);
    io.number(message.seat, seat_range);
    io.number(message.register_number, register_range);
    io.number(message.checkpoint, up_to(max_checkpoints));
  }
};

template <>
struct Codec<Change> {
  static constexpr std::uint8_t type = 42;
  static constexpr const char* name = "Change";
  static constexpr void fields(auto& io, Change& message) {
    pack_all(io, message.at, message.cause);
    io.number(message.seat, seat_range);
    io.number(message.quarters, up_to(3));
    io.number(message.damage, up_to(max_damage_at_once));
  }
};

template <>
struct Codec<RobotDead> {
  static constexpr std::uint8_t type = 25;
  static constexpr const char* name = "Robot dead";
  static constexpr void fields(auto& io, RobotDead& message) {
    pack(io, message.at);
    io.number(message.seat, seat_range);
  }
};

template <>
struct Codec<Laser> {
  static constexpr std::uint8_t type = 29;
  static constexpr const char* name = "Laser";
  static constexpr void fields(auto& io, Laser& message) {
    pack_all(io, message.at, message.direction, message.looking, message.hit);
    io.number(message.seat, seat_range);
    io.number(message.register_number, register_range);
    io.number(message.range, up_to(max_board_side));
    io.number(message.strength, up_to(max_beams));
    pack_all(io, message.pierces_wall, message.pierces_robot, message.left_home, message.in_wall);
  }
};

template <>
struct Codec<BeamEnd> {
  static constexpr std::uint8_t type = 43;
  static constexpr const char* name = "Beam end";
  static constexpr void fields(auto& io, BeamEnd& message) {
    pack_all(io, message.direction, message.looking, message.end, message.hit);
    io.number(message.seat, seat_range);
    io.number(message.strength, up_to(max_beams));
    pack_optional(io, message.weapon, option_range);
  }
};

template <>
struct Codec<Report> {
  static constexpr std::uint8_t type = 11;
  static constexpr const char* name = "Order response";
  static constexpr void fields(auto& io, Report& message) {
    pack_all(io, message.robot, message.cause, message.footing.oil);
    io.number(message.seat, seat_range);
    io.number(message.footing.stages, up_to((1 << static_cast<int>(Stage::power)) - 1));
    pack_optional(io, message.footing.portal, up_to(portal_colors - 1));
  }
};

}  // namespace rally
