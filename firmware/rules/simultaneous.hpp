// Decides who moves when several belts or pushers act at once.
#pragma once

#include <array>

#include "firmware/rules/records.hpp"

namespace rally {

// By seat. A robot that nothing acts on has one that is not possible.
using Intents = std::array<QueryResponse, max_robots>;

// The riders that move. Those aiming at one field, at each other or at a robot that stays all
// stay, and so does the queue behind them.
Seats resolve_belts(const Intents& intents, const Robots& robots);

// The robots whose pushers strike. Two that aim at one field both fail.
Seats resolve_pushers(const Intents& intents, const Robots& robots);

}  // namespace rally
