// A hash of a game's course: cards, and each robot's place in the rules, facing and damage. It has
// no times in it, so it is the same on every side of the cable and at any noise or loss.
#pragma once

#include <cstdint>

#include "firmware/rules/random.hpp"
#include "host/forecast/register_script.hpp"

namespace rally {

// Recordings hold digests, so a change here needs a new version of their format.
constexpr std::uint64_t chain_digest(std::uint64_t digest, const Programs& programs,
                                     int register_number, const Robots& robots) {
  for (const Seat seat : all_seats) {
    const Robot& robot = robots[seat];
    const auto byte = [](auto value) -> std::uint64_t { return static_cast<std::uint8_t>(value); };
    const std::uint64_t facts = byte(programs[seat][register_number - 1].card.rank) |
                                byte(robot.presence) << 8U | byte(robot.at.x) << 16U |
                                byte(robot.at.y) << 24U | byte(robot.facing) << 32U |
                                byte(robot.damage) << 40U | byte(seat + 1) << 48U;
    digest = scramble(digest ^ facts);
  }
  return digest;
}

}  // namespace rally
