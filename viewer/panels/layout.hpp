// How the window is shared out. It follows from the window's size and the user's few choices.
#pragma once

#include "viewer/panels/rect.hpp"

namespace rally {

// The smallest window that holds every control.
inline constexpr int min_window_width = 1096;
inline constexpr int min_window_height = 600;

inline constexpr int min_side_width = 320;
inline constexpr int max_side_width = 560;
inline constexpr int min_lower_percent = 25;
inline constexpr int max_lower_percent = 55;
inline constexpr int max_scale_percent = 200;

struct LayoutChoice {
  int scale_percent = 0;  // 0 to go by the monitor and the window
  int side_width = 340;
  int lower_percent = 36;  // of the height, for a table or traces below the 3D view

  friend bool operator==(const LayoutChoice&, const LayoutChoice&) = default;
};

struct Layout {
  float scale = 1;  // pixels a point
  Rect header;
  Rect view;
  Rect timeline;
  Rect tabs;
  Rect sidebar;  // below the tabs
  float lower_share = 0.36F;

  [[nodiscard]] Rect window() const { return {0, 0, header.width, sidebar.bottom()}; }
  // The tabs and the sidebar together.
  [[nodiscard]] Rect side() const {
    return {tabs.x, tabs.y, tabs.width, sidebar.bottom() - tabs.y};
  }

  // All below the header.
  [[nodiscard]] Rect body() const {
    return {0, header.bottom(), header.width, sidebar.bottom() - header.bottom()};
  }
};

// The largest scale at which a window still holds every control, and 1 at least.
float largest_scale(float width_px, float height_px);

// `monitor_scale` is the desktop's own. The window's size limits both that and the user's choice.
Layout layout_for(float width_px, float height_px, const LayoutChoice& choice = {},
                  float monitor_scale = 1);

}  // namespace rally
