// The program cards and the option cards. Whatever nobody holds is in its pile, so no card can
// exist twice, and each draw follows from the seed, the round and what is held.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "host/forecast/choices.hpp"
#include "host/forecast/register_script.hpp"

namespace rally {

inline constexpr int full_hand = 9;  // of a robot without damage or extra memory

// The cards that are out of the deck once the seats have programmed.
struct CardsInPlay {
  Programs programs{};
  std::array<Card, max_robots> kept{};  // on a flywheel
};

struct Deal {
  using Hands = std::array<std::vector<Card>, max_robots>;  // each by falling priority

  Hands hands;
  Hands second_hands;  // what a seat draws if it recompiles
  std::array<LockedCards, max_robots> locked{};
};

// Robots that play or wait get cards, unless they are powered down. Those that wait start with
// their first card, so their hands hold a move or back card.
Deal deal_round(std::uint64_t seed, int round, const Robots& robots, const CardsInPlay& last_round);

// After the referee has changed a robot while players program. Its hands grow from the pile or
// shrink at random, and newly locked registers get cards from the pile. No other hand changes.
void refit_hand(Deal& deal, Seat seat, const Robot& before, const Robot& after, Random& random);

// Those that program.
Seats seats_in_game(const Robots& robots);

// For a scrambled register.
Card draw_card(Random& random, const CardsInPlay& in_play);

// None if the robots hold them all.
std::optional<Option> draw_option(Random& random, const Robots& robots);

}  // namespace rally
