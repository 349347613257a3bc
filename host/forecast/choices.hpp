// What a seat is shown when it programs, and what it answers. People and bots get the same.
#pragma once

#include <string>
#include <vector>

#include "firmware/rules/jobs.hpp"
#include "firmware/rules/random.hpp"

namespace rally {

// No card in the registers that are free.
using LockedCards = std::array<Card, registers_per_round>;

// It is secret, for the hand that it holds.
struct SeatTurn {
  Seat seat = 0;
  int round = 0;
  Robots robots{};         // a robot that has yet to start stands as it will then
  std::vector<Card> hand;  // by falling priority; empty while powered down
  LockedCards locked{};
  bool must_move_first = false;
  bool may_face = false;    // it enters in this round, so its player chooses its facing
  bool recompiled = false;  // the hand is the second

  [[nodiscard]] const Robot& robot() const { return robots[seat]; }

  friend bool operator==(const SeatTurn&, const SeatTurn&) = default;
};

struct Choices {
  Program program{};
  Direction facing = Direction::north;
  Options options;  // the robot's, in any order and with any switches and trades
  Wishes wishes;
  Card kept;  // on the flywheel

  friend bool operator==(const Choices&, const Choices&) = default;
};

// The locked cards in their registers, and all else as it was in the last round.
Choices first_choices(const SeatTurn& turn);

// The hand without the cards that `choices` uses.
std::vector<Card> unused_cards(const SeatTurn& turn, const Choices& choices);

bool may_recompile(const SeatTurn& turn);

// In words for the player, what breaks the rules; empty if nothing. Registers may still be empty.
std::string fault_in_draft(const Choices& choices, const SeatTurn& turn);

// The same, and every register must be filled.
std::string fault_in(const Choices& choices, const SeatTurn& turn);

// Fills the empty registers of a faultless draft from the hand. If that needs the cards that are
// combined or kept, it takes them back.
Choices filled_at_random(Choices draft, const SeatTurn& turn, Random& random);

Prepare preparation_for(const Choices& choices, const SeatTurn& turn);

}  // namespace rally
