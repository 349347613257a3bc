// The end of a match: who won and why, the ranking, and the vote to play again.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

bool has_result(const BoardState& state);

// The snapshot's own seats get buttons to vote with. Returns the place that it has taken.
Rect result_card(Pane& pane, Spot corner, const Snapshot& snapshot, const CommandSink& send);

}  // namespace rally
