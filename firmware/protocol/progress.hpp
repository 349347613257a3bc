// How far a match has come. The master publishes this, and the parking tile keeps the latest for
// watchers that join later.
#pragma once

#include <cstdint>
#include <optional>

#include "firmware/rules/field.hpp"
#include "firmware/rules/robot.hpp"

namespace rally {

enum class Phase : std::uint8_t {
  no_match,
  starting,     // robots drive to their docks
  programming,  // hands are dealt, and secret
  running,      // programs are public; `registers_done` of them have been played
  finished,
};

constexpr bool in_match(Phase phase) {
  return phase != Phase::no_match && phase != Phase::finished;
}

// The programs that were public are put away when one of these phases begins.
constexpr bool clears_programs(Phase phase) {
  return phase == Phase::starting || phase == Phase::programming;
}

struct Progress {
  Phase phase = Phase::no_match;
  std::uint16_t round = 0;  // from 1
  std::uint8_t registers_done = 0;
  std::optional<Seat> winner;
  std::uint64_t digest = 0;  // of the game so far, chained after every register

  // From 1; 0 before and after the registers.
  [[nodiscard]] constexpr int register_under_way() const {
    return phase == Phase::running && registers_done < registers_per_round ? registers_done + 1 : 0;
  }

  friend constexpr bool operator==(const Progress&, const Progress&) = default;
};

}  // namespace rally
