// Draws what lies in one register, face up or down, at any height from 36 points. A card that an
// option card changes shows what it will really do, and a partner lies behind it.
#pragma once

#include "viewer/panels/pane.hpp"
#include "viewer/panels/standing.hpp"

namespace rally {

// "Move 2", "Move 4", "Step left".
std::string instruction_text(Instruction instruction);

void program_card(Pane& pane, const Rect& rect, const CardSlot& slot, Rgb seat_color);

}  // namespace rally
