// The 84 program cards. A card is its priority; what it does follows from that.
#pragma once

#include <array>
#include <cstdint>

#include "firmware/rules/field.hpp"

namespace rally {

inline constexpr int cards_in_deck = 84;

enum class Action : std::uint8_t { none, uturn, left, right, back, move1, move2, move3 };

struct Card {
  std::uint8_t rank = 0;  // the priority over ten, 1 to 84; 0 for no card

  [[nodiscard]] constexpr int priority() const { return rank * 10; }

  [[nodiscard]] constexpr Action action() const {
    if (rank == 0) {
      return Action::none;
    }
    if (rank <= 6) {
      return Action::uturn;
    }
    if (rank <= 42) {
      return rank % 2 == 1 ? Action::left : Action::right;
    }
    if (rank <= 48) {
      return Action::back;
    }
    if (rank <= 66) {
      return Action::move1;
    }
    return rank <= 78 ? Action::move2 : Action::move3;
  }

  friend constexpr bool operator==(Card, Card) = default;
};

using Program = std::array<Card, registers_per_round>;

// Fields driven, whichever way; 0 for a turn.
constexpr int distance_of(Action action) {
  return std::array<std::uint8_t, 8>{0, 0, 0, 0, 1, 1, 2, 3}[static_cast<std::size_t>(action)];
}

// Clockwise quarter turns; 0 for a move.
constexpr int quarters_of(Action action) {
  return std::array<std::uint8_t, 8>{0, 2, 3, 1, 0, 0, 0, 0}[static_cast<std::size_t>(action)];
}

}  // namespace rally
