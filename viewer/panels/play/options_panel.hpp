// The option cards of the robot that is being programmed, with their switches.
#pragma once

#include "viewer/panels/pane.hpp"
#include "viewer/panels/play/play_desk.hpp"

namespace rally {

float options_panel_height(int cards);

// The desk shows a hand.
void options_panel(Pane& pane, const Lineup& lineup, const PlayDesk& desk, Gesture& gesture);

}  // namespace rally
