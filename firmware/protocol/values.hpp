// How the values that messages share are packed. `io` is a BitWriter or a BitReader.
#pragma once

#include <array>
#include <optional>

#include "firmware/protocol/bits.hpp"
#include "firmware/protocol/motion.hpp"
#include "firmware/protocol/parameters.hpp"
#include "firmware/rules/cards.hpp"
#include "firmware/rules/records.hpp"

namespace rally {

inline constexpr Range flag_range{0, 1};
inline constexpr Range byte_range{0, 255};
inline constexpr Range word_range{0, 65535};
inline constexpr Range seat_range{0, max_robots - 1};
inline constexpr Range register_range{1, registers_per_round};
inline constexpr Range lives_range{0, 7};
inline constexpr Range card_range{0, cards_in_deck};
inline constexpr Range option_range{0, option_cards - 1};
inline constexpr Range steps_range{-8192, 8191};
inline constexpr Range value_range{-32768, 32767};  // of a parameter

constexpr void pack(auto& io, bool& flag) {
  io.number(flag, flag_range);
}

constexpr void pack(auto& io, Direction& direction) {
  io.number(direction, up_to(Direction::west));
}

constexpr void pack(auto& io, Point& point) {
  io.number(point.x, {-96, 95});
  io.number(point.y, {-96, 95});
}

constexpr void pack(auto& io, TilePoint& tile) {
  io.number(tile.x, {-32, 31});
  io.number(tile.y, {-32, 31});
}

constexpr void pack(auto& io, Registers& registers) {
  io.number(registers.bits, up_to(31));
}

template <class Member>
constexpr void pack(auto& io, SmallSet<Member>& set) {
  io.number(set.bits, byte_range);
}

constexpr void pack(auto& io, Stage& stage) {
  io.number(stage, up_to(Stage::power));
}

constexpr void pack(auto& io, Cause& cause) {
  io.number(cause, up_to(Cause::restore));
}

constexpr void pack(auto& io, Parameter& parameter) {
  // A fixed width, so that adding a parameter does not shift the bits of recorded messages.
  io.number(parameter, up_to(63));
}

template <class Value>
constexpr void pack_optional(auto& io, std::optional<Value>& value, Range range) {
  bool present = value.has_value();
  Value number = value.value_or(Value{});
  pack(io, present);
  if (present) {
    io.number(number, range);
  }
  value = present ? std::optional(number) : std::nullopt;
}

constexpr void pack(auto& io, std::uint64_t& value) {
  std::uint64_t whole = 0;
  for (int shift = 0; shift < 64; shift += 16) {
    auto word = static_cast<std::uint16_t>(value >> shift);
    io.number(word, word_range);
    whole |= std::uint64_t{word} << shift;
  }
  value = whole;
}

constexpr void pack(auto& io, Field& field) {
  io.number(field.floor, up_to(Floor::flamer));
  pack(io, field.exit);
  pack(io, field.active);
  io.number(field.portal_color, up_to(portal_colors - 1));
  io.number(field.checkpoint, up_to(max_checkpoints));
  io.number(field.dock, up_to(max_robots));
  pack(io, field.socket);
  for (Edge& edge : field.edges) {
    pack(io, edge.wall);
    io.number(edge.beams, up_to(max_beams));
    pack(io, edge.pusher);
    pack(io, edge.door);
  }
}

constexpr void pack(auto& io, Twist& twist) {
  io.number(twist, up_to(Twist::dual_processor));
}

constexpr void pack(auto& io, Action& action) {
  io.number(action, up_to(Action::move3));
}

constexpr void pack(auto& io, Program& program) {
  for (Instruction& instruction : program) {
    io.number(instruction.card.rank, card_range);
    pack(io, instruction.twist);
    if (needs_partner(instruction.twist)) {
      io.number(instruction.partner.rank, card_range);
    }
  }
}

constexpr void pack(auto& io, Options& options) {
  io.number(options.count, up_to(max_held_options));
  for (HeldOption& card : options) {
    io.number(card.option, option_range);
    pack(io, card.on);
    io.number(card.trade, up_to(Trade::at_once));
    io.number(card.used, up_to(uses_per_option - 1));
  }
}

constexpr void pack(auto& io, Wishes& wishes) {
  pack(io, wishes.power_down);
  pack(io, wishes.option_card);
  pack(io, wishes.free_first);
  pack_optional(io, wishes.radio_target, seat_range);
}

constexpr void pack(auto& io, Robot& robot) {
  io.number(robot.presence, up_to(Presence::out));
  pack(io, robot.at);
  pack(io, robot.facing);
  io.number(robot.damage, up_to(fatal_damage));
  pack(io, robot.locked);
  io.number(robot.lives, lives_range);
  io.number(robot.checkpoints, up_to(max_checkpoints));
  pack(io, robot.archive);
  pack(io, robot.options);
  pack(io, robot.wishes);
  pack(io, robot.down);
  pack(io, robot.scrambled);
  pack_optional(io, robot.controller, seat_range);
}

constexpr void pack(auto& io, Motion& motion) {
  io.number(motion.kind, up_to(MotionKind::about));
  io.number(motion.fields, up_to(max_fields_per_motion));
}

constexpr void pack(auto& io, MoveReport& report) {
  pack(io, report.lost);
  io.number(report.corrected_steps, byte_range);
  io.number(report.duration_ms, word_range);
  io.number(report.left_steps, steps_range);
  io.number(report.right_steps, steps_range);
}

constexpr void pack(auto& io, LearnedTrims& trims) {
  io.number(trims.left_wheel, value_range);
  io.number(trims.right_wheel, value_range);
  io.number(trims.wheel_base, value_range);
}

constexpr void pack(auto& io, Trip& trip) {
  pack(io, trip.from);
  pack(io, trip.heading);
  pack(io, trip.motion);
  io.number(trip.purpose, up_to(Purpose::enter));
}

constexpr void pack_all(auto& io, auto&... values) {
  (pack(io, values), ...);
}

}  // namespace rally
