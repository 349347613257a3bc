// The end of a match: who won and why, the ranking, and the vote to play again.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/scene/view.hpp"

namespace rally {

bool has_result(const BoardState& state);

// In the 3D view.
inline constexpr Spot result_corner{16, 14};

// The snapshot's own seats get buttons to vote with. Returns the place that it has taken.
Rect result_card(Pane& pane, const Snapshot& snapshot, const CommandSink& send);

// Slides a picture that fills `place` to the right, as far as the card would hide the winner.
View beside_result(View view, const Rect& place, const BoardState& state);

}  // namespace rally
