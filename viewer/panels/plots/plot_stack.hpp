// The plots one above the other, on one axis of time, with the values at the cursor or the mouse.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/panels/plots/plot_choice.hpp"

namespace rally {

// The snapshot must have the series. Returns the seat whose number the mouse is over.
std::optional<Seat> plot_stack(Pane& pane, Rect rect, const Snapshot& snapshot, PlotChoice& choice,
                               const CommandSink& send);

}  // namespace rally
