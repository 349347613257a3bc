// Beside the plots: the choice of a heat map, of seats and of measurements.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/panels/plots/plot_choice.hpp"
#include "viewer/scene/layers.hpp"

namespace rally {

float choice_panel_height(float width);

// Returns the seat whose number the mouse is over.
std::optional<Seat> choice_panel(Pane& pane, const Snapshot& snapshot, PlotChoice& plots,
                                 HeatMap& heat);

}  // namespace rally
