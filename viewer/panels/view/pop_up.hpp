// A list that unfolds below its button, and stays until the user clicks elsewhere.
#pragma once

#include <functional>

#include "viewer/panels/widgets.hpp"

namespace rally {

inline constexpr float pop_up_row_height = 28;

struct PopUpEntry {
  const char* name;
  std::string_view label;
  std::string_view key;
  std::string_view tip;
  bool on = false;
  bool exclusive = false;  // one of several, of which one is on
  bool enabled = true;
};

// `rows` fills the list, which holds `row_count` of them.
void pop_up(Pane& pane, const Rect& rect, Button spec, bool& open, float width, int row_count,
            const std::function<void(Pane&, Rect&)>& rows);

// Each takes a row from the top of `rest`. True when clicked.
bool pop_up_entry(Pane& pane, Rect& rest, const PopUpEntry& entry);
void pop_up_heading(Pane& pane, Rect& rest, std::string_view words);

}  // namespace rally
