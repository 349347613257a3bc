// How the window is shared out. It follows from the window's size alone.
#pragma once

#include "viewer/panels/rect.hpp"

namespace rally {

// The smallest window that holds every control.
inline constexpr int min_window_width = 1100;
inline constexpr int min_window_height = 600;

struct Layout {
  float scale = 1;  // pixels a point
  Rect header;
  Rect view;
  Rect timeline;
  Rect tabs;
  Rect sidebar;  // below the tabs
};

Layout layout_for(float width_px, float height_px);

}  // namespace rally
