#include "viewer/panels/layout.hpp"

#include <algorithm>
#include <cmath>

namespace rally {
namespace {

// The panels grow half as fast as the window, so a larger window mostly goes to the 3D view.
// They grow in quarters, as each scale needs its fonts built anew.
float scale_for(float width_px, float height_px) {
  const float growth = std::min(width_px / 1280, height_px / 720) - 1;
  return std::max(1.0F, 1 + std::round(growth * 2) / 4);
}

}  // namespace

Layout layout_for(float width_px, float height_px) {
  Layout layout;
  layout.scale = scale_for(width_px, height_px);
  // A window manager may ignore the limits. Panels are then cut off, and never squeezed.
  layout.view = {0, 0, std::max<float>(width_px / layout.scale, min_window_width),
                 std::max<float>(height_px / layout.scale, min_window_height)};
  layout.header = layout.view.cut_top(56);
  layout.sidebar = layout.view.cut_right(340);
  layout.tabs = layout.sidebar.cut_top(44);
  layout.timeline = layout.view.cut_bottom(88);
  return layout;
}

}  // namespace rally
