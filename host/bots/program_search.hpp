// Two ways to find a program for a robot that is alone on the board.
#pragma once

#include <array>
#include <vector>

#include "host/bots/tactics.hpp"

namespace rally {

struct BotPlan {
  Direction facing = Direction::north;
  // None after it has won or is destroyed, and while it is powered down.
  std::array<MoveKind, registers_per_round> moves{};
  Prospect prospect;
  float cost = 0;
};

// Takes the best next card, five times over.
BotPlan plan_card_by_card(const Temperament& temperament, const SeatTurn& turn);

// Tries every distinct program, with each facing and option card that it may use. Returns up to
// `count` of the best, in order.
std::vector<BotPlan> plan_whole_programs(const Temperament& temperament, const SeatTurn& turn,
                                         std::size_t count);

// With cards of the hand, the higher priorities first. Weapons are off, and so is the gyro, since
// plans are for a robot that belts and gears turn.
Choices choices_for(const BotPlan& plan, const SeatTurn& turn);

}  // namespace rally
