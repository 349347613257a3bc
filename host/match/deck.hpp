// Deals a round. The deal follows from the seed, the round and the locked cards alone.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "host/forecast/register_script.hpp"

namespace rally {

struct Deal {
  std::array<std::vector<Card>, max_robots> hands;  // by falling priority
  Programs locked{};                                // no card in the registers that are free
};

// Robots that play or wait get cards. Those that wait start with their first card, so their hands
// hold a move or back card.
Deal deal_round(std::uint64_t seed, int round, const Robots& robots, const Programs& last_programs);

// Those that get cards.
Seats seats_in_game(const Robots& robots);

// It keeps the locked cards and fills the rest from the hand, with no card twice.
bool is_legal(const Program& program, const Deal& deal, Seat seat);

}  // namespace rally
