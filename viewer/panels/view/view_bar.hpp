// The bar of buttons above the 3D view. Those of the view stand at its left, and each workspace
// adds its own from the right.
#pragma once

#include "viewer/panels/widgets.hpp"

namespace rally {

inline constexpr float view_bar_height = 38;

// Draws the bar's edges, and returns the room for its buttons.
Rect bar_row(Pane& pane);

// Takes its room from the right of `row`. Where that is tight, it has only its icon.
bool bar_button(Pane& pane, Rect& row, Button spec, bool on = false);

}  // namespace rally
