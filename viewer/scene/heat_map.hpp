// A heat map on the floor: a square on each field that has something to tell. A larger value has
// both a brighter and a larger square.
#pragma once

#include "host/measure/tally.hpp"
#include "host/session/snapshot.hpp"
#include "viewer/scene/layers.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

// The value of the brightest colour: the greatest there is, rounded up to a round, even number.
double heat_top(const MatchTally& tally, HeatMap heat);

// 0xRRGGBB of a square, for a share of that value.
std::uint32_t floor_heat_color(double share);

// Null unless the snapshot has been asked for it.
const MatchTally* tally_of(const Snapshot& snapshot);

void add_heat_map(Sprites& sprites, const Snapshot& snapshot, HeatMap heat);

}  // namespace rally
