// The match up to the cursor, in a row of figures for each seat, and when each took its
// checkpoints.
#pragma once

#include "host/measure/tally.hpp"
#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

// `pane` scrolls.
void summary_page(Pane& pane, const Snapshot& snapshot, const MatchTally& tally,
                  const CommandSink& send);

}  // namespace rally
