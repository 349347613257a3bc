// What the referee's panel and the branch's have in common.
#pragma once

#include "viewer/panels/pane.hpp"

namespace rally {

inline constexpr float sheet_button_height = 32;

// With a button that clears `open`. Returns the room below.
Rect sheet_title(Pane& pane, std::string_view title, bool& open);

// Takes a line from the top of `rest`, and returns the room beside the label.
Rect sheet_row(Pane& pane, Rect& rest, std::string_view label);

// The same cards as before, or new ones.
void deal_row(Pane& pane, Rect& rest, bool& new_deal, bool enabled = true);

}  // namespace rally
