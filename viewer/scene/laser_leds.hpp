// The floor LEDs that the tiles light along beams, as they follow from the board's state.
#pragma once

#include <vector>

#include "host/session/snapshot.hpp"
#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

// The two navigation LEDs of a field that lie along `direction`.
struct LitPair {
  Point at;
  Direction direction = Direction::north;

  friend bool operator==(LitPair, LitPair) = default;
};

std::vector<LitPair> laser_leds(const Snapshot& snapshot, const Fixtures& fixtures);

void add_laser_leds(Sprites& sprites, const Snapshot& snapshot, const Fixtures& fixtures);

}  // namespace rally
