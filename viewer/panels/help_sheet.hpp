// The list of keys and mouse gestures, laid over the window.
#pragma once

#include "viewer/panels/pane.hpp"
#include "viewer/panels/shortcuts.hpp"

namespace rally {

// Where each group goes on a sheet of that size: in columns, with short groups below each other.
struct HelpLayout {
  std::vector<Rect> groups;
  float width = 0;
  float height = 0;
};

HelpLayout help_layout(const Pane& pane, std::span<const KeyGroup* const> groups);

// `pane` covers the window. True when the user closes it.
bool help_sheet(Pane& pane, std::span<const KeyGroup* const> groups);

}  // namespace rally
