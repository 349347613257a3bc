// Picks the window's sounds from one snapshot after another, at the moments when the 3D view shows
// their causes.
#pragma once

#include <vector>

#include "firmware/sound/synth.hpp"
#include "host/session/snapshot.hpp"

namespace rally {

// Each at most once. There are none across a seek, and the faster the play, the fewer. `wall_s` is
// the time between the two snapshots on the wall clock.
std::vector<Sound> sounds_between(const Snapshot& before, const Snapshot& now, double wall_s);

}  // namespace rally
