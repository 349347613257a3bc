#include "viewer/panels/layout.hpp"

#include <algorithm>
#include <cmath>

namespace rally {
namespace {

constexpr float min_view_width = 756;

// The panels grow half as fast as the window, so a larger window mostly goes to the 3D view.
// They grow in quarters, as each scale needs its fonts built anew.
float scale_for(float width_px, float height_px) {
  const float growth = std::min(width_px / 1280, height_px / 720) - 1;
  return std::max(1.0F, 1 + std::round(growth * 2) / 4);
}

}  // namespace

float largest_scale(float width_px, float height_px) {
  const float fit = std::min(width_px / min_window_width, height_px / min_window_height);
  return std::max(1.0F, std::floor(fit * 4) / 4);
}

Layout layout_for(float width_px, float height_px, const LayoutChoice& choice,
                  float monitor_scale) {
  const float automatic =
      std::max(scale_for(width_px, height_px), std::round(monitor_scale * 4) / 4);
  const float wanted = choice.scale_percent > 0 ? choice.scale_percent / 100.0F : automatic;
  Layout layout{.scale = std::clamp(wanted, 1.0F, largest_scale(width_px, height_px)),
                .lower_share = choice.lower_percent / 100.0F};
  // A window manager may ignore the limits. Panels are then cut off, and never squeezed.
  layout.view = {0, 0, std::max<float>(width_px / layout.scale, min_window_width),
                 std::max<float>(height_px / layout.scale, min_window_height)};
  layout.header = layout.view.cut_top(56);
  layout.sidebar = layout.view.cut_right(
      std::min<float>(choice.side_width, std::floor(layout.view.width) - min_view_width));
  layout.tabs = layout.sidebar.cut_top(44);
  layout.timeline = layout.view.cut_bottom(88);
  return layout;
}

}  // namespace rally
