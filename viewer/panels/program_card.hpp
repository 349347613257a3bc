// Draws one program card, face up or down, at any height from 36 points.
#pragma once

#include "viewer/panels/pane.hpp"
#include "viewer/panels/standing.hpp"

namespace rally {

void program_card(Pane& pane, const Rect& rect, const CardSlot& slot, Rgb seat_color);

}  // namespace rally
