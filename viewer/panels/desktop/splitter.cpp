#include "viewer/panels/desktop/splitter.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "viewer/panels/pane.hpp"

namespace rally {
namespace {

constexpr float grip = 6;

struct Pull {
  std::optional<Spot> to;  // in the window
  bool reset = false;
};

Pull pull_on(const Theme& theme, const char* name, const Rect& place) {
  Pane pane(theme, name, place, Pane::Scrolling::off, Pane::Depth::floating);
  const Rect area = pane.area();
  const bool upright = area.height > area.width;
  const Touch touch = pane.touch(area, name);
  if (touch.hovered || touch.held) {
    ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    pane.fill(upright ? area.middle(2, area.height) : area.middle(area.width, 2), palette::accent);
  }
  Pull pull{.reset = touch.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
  if (touch.dragged && !ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    pull.to = Spot{place.x + touch.mouse.x, place.y + touch.mouse.y};
  }
  return pull;
}

}  // namespace

void side_splitter(const Theme& theme, const Layout& layout, float bottom, LayoutChoice& choice) {
  const Pull pull =
      pull_on(theme, "side splitter",
              {layout.tabs.x - grip / 2, layout.tabs.y, grip, bottom - layout.tabs.y});
  if (pull.reset) {
    choice.side_width = LayoutChoice{}.side_width;
  } else if (pull.to) {
    choice.side_width = std::clamp(static_cast<int>(std::round(layout.tabs.right() - pull.to->x)),
                                   min_side_width, max_side_width);
  }
}

void lower_splitter(const Theme& theme, const Layout& layout, const Rect& above,
                    LayoutChoice& choice) {
  const Pull pull = pull_on(theme, "lower splitter",
                            {0, above.bottom() - grip / 2, layout.view.width - grip, grip});
  if (pull.reset) {
    choice.lower_percent = LayoutChoice{}.lower_percent;
  } else if (pull.to) {
    const float more = 100 * (above.bottom() - pull.to->y) / layout.view.height;
    choice.lower_percent = std::clamp(choice.lower_percent + static_cast<int>(std::round(more)),
                                      min_lower_percent, max_lower_percent);
  }
}

}  // namespace rally
