// The messages between hosts and the parking tile.
#pragma once

#include "firmware/protocol/flag_messages.hpp"
#include "firmware/protocol/lineup.hpp"
#include "firmware/protocol/packet.hpp"
#include "firmware/protocol/progress.hpp"
#include "firmware/protocol/ruling_messages.hpp"
#include "firmware/rules/jobs.hpp"

namespace rally {

// Asks for the whole public state and for all news from then on. It takes no part in a match.
struct Watch {};

template <>
struct Codec<Watch> {
  static constexpr std::uint8_t type = 56;
  static constexpr const char* name = "Watch";
  static constexpr void fields(auto& /*io*/, Watch& /*message*/) {}
};

// Opens the answer to `Watch`; the host forgets what it knew of robots and match.
struct StateBegins {
  TilePoint parking;
  TilePoint south_west;  // of the board's tiles
  TilePoint north_east;
};

template <>
struct Codec<StateBegins> {
  static constexpr std::uint8_t type = 57;
  static constexpr const char* name = "State begins";
  static constexpr void fields(auto& io, StateBegins& message) {
    pack_all(io, message.parking, message.south_west, message.north_east);
  }
};

struct OutlineRow {
  std::int8_t y = 0;
  std::uint64_t tiles = 0;  // a bit for each tile, from the west rim
};

template <>
struct Codec<OutlineRow> {
  static constexpr std::uint8_t type = 58;
  static constexpr const char* name = "Outline row";
  static constexpr void fields(auto& io, OutlineRow& message) {
    io.number(message.y, {-32, 31});
    pack(io, message.tiles);
  }
};

// Closes the answer to `Watch`.
struct StateEnds {};

template <>
struct Codec<StateEnds> {
  static constexpr std::uint8_t type = 59;
  static constexpr const char* name = "State ends";
  static constexpr void fields(auto& /*io*/, StateEnds& /*message*/) {}
};

// From a host that has heard nothing for a while. The answer is numbered like all news, so it also
// shows whether the last piece went missing.
struct Ping {};

template <>
struct Codec<Ping> {
  static constexpr std::uint8_t type = 46;
  static constexpr const char* name = "Ping";
  static constexpr void fields(auto& /*io*/, Ping& /*message*/) {}
};

struct Pong {
  bool watching = false;  // false if the board has restarted since the host's `Watch`
};

template <>
struct Codec<Pong> {
  static constexpr std::uint8_t type = 47;
  static constexpr const char* name = "Pong";
  static constexpr void fields(auto& io, Pong& message) { pack(io, message.watching); }
};

// Makes the sender the master, unless another host is leading a match.
struct RegisterAll {};

template <>
struct Codec<RegisterAll> {
  static constexpr std::uint8_t type = 2;
  static constexpr const char* name = "Register all";
  static constexpr void fields(auto& /*io*/, RegisterAll& /*message*/) {}
};

template <>
struct Codec<Variants> {
  static constexpr std::uint8_t type = 71;
  static constexpr const char* name = "Variants";
  static constexpr void fields(auto& io, Variants& message) {
    pack_all(io, message.robot_lasers, message.stand);
    io.number(message.course, up_to(max_checkpoints));
  }
};

template <>
struct Codec<SeatName> {
  static constexpr std::uint8_t type = 73;
  static constexpr const char* name = "Seat name";
  static constexpr void fields(auto& io, SeatName& message) {
    io.number(message.seat, seat_range);
    for (std::uint8_t& byte : message.name) {
      io.number(byte, byte_range);
    }
  }
};

template <>
struct Codec<Attendance> {
  static constexpr std::uint8_t type = 74;
  static constexpr const char* name = "Attendance";
  static constexpr void fields(auto& io, Attendance& message) {
    pack_all(io, message.people, message.open, message.away, message.ready, message.voting);
    io.number(message.timer_s, byte_range);
  }
};

// One seat of a `GameState`. The state is loaded when the last seat's part arrives.
struct Restore {
  Seat seat = 0;
  Robot robot;
  Variants variants;
};

template <>
struct Codec<Restore> {
  static constexpr std::uint8_t type = 60;
  static constexpr const char* name = "Restore";
  static constexpr void fields(auto& io, Restore& message) {
    io.number(message.seat, seat_range);
    pack(io, message.robot);
    Codec<Variants>::fields(io, message.variants);
  }
};

// A seat's cards. The master sends them only once all seats have confirmed, and again when a
// scrambler has replaced one.
struct ProgramSequence {
  Seat seat = 0;
  Program program{};
};

template <>
struct Codec<ProgramSequence> {
  static constexpr std::uint8_t type = 8;
  static constexpr const char* name = "Program sequence";
  static constexpr void fields(auto& io, ProgramSequence& message) {
    io.number(message.seat, seat_range);
    pack(io, message.program);
  }
};

template <>
struct Codec<Progress> {
  static constexpr std::uint8_t type = 15;
  static constexpr const char* name = "Status update";
  static constexpr void fields(auto& io, Progress& message) {
    io.number(message.phase, up_to(Phase::finished));
    io.number(message.round, word_range);
    io.number(message.registers_done, up_to(registers_per_round));
    pack_optional(io, message.winner, seat_range);
    pack(io, message.digest);
  }
};

template <>
struct Codec<Order> {
  static constexpr std::uint8_t type = 10;
  static constexpr const char* name = "Order";
  static constexpr void fields(auto& io, Order& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.action, message.twist, message.partner);
    io.number(message.register_number, register_range);
  }
};

template <>
struct Codec<FactoryElement> {
  static constexpr std::uint8_t type = 13;
  static constexpr const char* name = "Factory element";
  static constexpr void fields(auto& io, FactoryElement& message) {
    pack(io, message.stage);
    io.number(message.register_number, register_range);
  }
};

template <>
struct Codec<Enter> {
  static constexpr std::uint8_t type = 61;
  static constexpr const char* name = "Enter";
  static constexpr void fields(auto& io, Enter& message) {
    io.number(message.seat, seat_range);
    pack(io, message.facing);
  }
};

template <>
struct Codec<Prepare> {
  static constexpr std::uint8_t type = 70;
  static constexpr const char* name = "Prepare";
  static constexpr void fields(auto& io, Prepare& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.facing, message.options, message.wishes, message.recompiled);
  }
};

template <>
struct Codec<Grant> {
  static constexpr std::uint8_t type = 19;
  static constexpr const char* name = "Send option";
  static constexpr void fields(auto& io, Grant& message) {
    io.number(message.seat, seat_range);
    pack_optional(io, message.option, option_range);
  }
};

// Outside a match: has one robot drive to a field, with no regard to the rules, or go back to
// where they have it. It is done when the robot stands there.
struct Summon {
  Seat seat = 0;
  Point at;
  Direction facing = Direction::north;
  bool dismissed = false;
};

template <>
struct Codec<Summon> {
  static constexpr std::uint8_t type = 63;
  static constexpr const char* name = "Summon";
  static constexpr void fields(auto& io, Summon& message) {
    io.number(message.seat, seat_range);
    pack_all(io, message.at, message.facing, message.dismissed);
  }
};

// What only the master may send. It sends one at a time, and repeats it until it is done.
using MasterRequest = std::variant<RegisterAll, AskSwitches, CheckpointNumber, Restore,
                                   ProgramSequence, Progress, Order, FactoryElement, Enter, Prepare,
                                   Grant, SeatName, Attendance, Summon, Ruling, Rewind>;

// The parking tile's answer to a master's request.
struct Done {
  enum class Result : std::uint8_t {
    done,
    working,
    refused,  // another host is the master
    impossible,
    restarted,  // since the sender became the master
  };

  std::uint8_t request_id = 0;
  Result result = Result::done;
};

template <>
struct Codec<Done> {
  static constexpr std::uint8_t type = 16;
  static constexpr const char* name = "Done";
  static constexpr void fields(auto& io, Done& message) {
    io.number(message.request_id, byte_range);
    io.number(message.result, up_to(Done::Result::restarted));
  }
};

}  // namespace rally
