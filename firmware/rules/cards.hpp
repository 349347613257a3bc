// The 84 program cards. A card is its priority; what it does follows from that.
#pragma once

#include <array>
#include <cstdint>

#include "firmware/rules/field.hpp"
#include "firmware/rules/options.hpp"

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

// How an option card changes a program card.
enum class Twist : std::uint8_t {
  none,
  brakes,
  fourth_gear,
  reverse_gear,
  crab_legs,
  dual_processor
};

inline constexpr auto all_twists =
    std::to_array({Twist::brakes, Twist::fourth_gear, Twist::reverse_gear, Twist::crab_legs,
                   Twist::dual_processor});

// `twist` is not none.
constexpr Option option_for(Twist twist) {
  return static_cast<Option>(static_cast<int>(Option::brakes) + static_cast<int>(twist) - 1);
}

// The card that it changes.
constexpr Action action_for(Twist twist) {
  if (twist == Twist::fourth_gear) {
    return Action::move3;
  }
  return twist == Twist::reverse_gear ? Action::back : Action::move1;
}

// It takes a left or right card in the same register.
constexpr bool needs_partner(Twist twist) {
  return twist == Twist::crab_legs || twist == Twist::dual_processor;
}

constexpr bool is_partner(Action action) {
  return action == Action::left || action == Action::right;
}

// What lies in one register.
struct Instruction {
  Card card;
  Twist twist = Twist::none;
  Card partner;

  friend constexpr bool operator==(Instruction, Instruction) = default;
};

using Program = std::array<Instruction, registers_per_round>;

// Fields driven, whichever way; 0 for a turn.
constexpr int distance_of(Action action) {
  return std::array<std::uint8_t, 8>{0, 0, 0, 0, 1, 1, 2, 3}[static_cast<std::size_t>(action)];
}

// Clockwise quarter turns; 0 for a move.
constexpr int quarters_of(Action action) {
  return std::array<std::uint8_t, 8>{0, 2, 3, 1, 0, 0, 0, 0}[static_cast<std::size_t>(action)];
}

}  // namespace rally
