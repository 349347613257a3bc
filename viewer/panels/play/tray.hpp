// The tray under the 3D view: a player's hand, or the cover before it. The panels here only draw,
// and set `gesture` to what the mouse asks for.
#pragma once

#include "viewer/panels/pane.hpp"
#include "viewer/panels/play/play_desk.hpp"

namespace rally {

void hand_tray(Pane& pane, const Snapshot& snapshot, const PlayDesk& desk, bool& carrying,
               Gesture& gesture);

void cover_tray(Pane& pane, const Snapshot& snapshot, const PlayDesk& desk, Gesture& gesture);

// One line, for a turn that is on offer, for whom the match waits, for a time-out and for coming
// back.
bool needs_seat_bar(const Snapshot& snapshot, const PlayDesk& desk);
void seat_bar(Pane& pane, const Snapshot& snapshot, const PlayDesk& desk, Gesture& gesture);

// Where the cards and the button lie in a tray's own area.
Rect card_row_place(Rect tray);
Rect confirm_place(Rect tray);

}  // namespace rally
