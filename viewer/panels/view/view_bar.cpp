#include "viewer/panels/view/view_bar.hpp"

#include <cmath>
#include <string>

namespace rally {

Rect bar_row(Pane& pane) {
  pane.fill(pane.area().cut_right(1), palette::raised);
  pane.fill(pane.area().cut_bottom(1), palette::raised);
  return pane.area().inset(10, 0).inset(0, 5);
}

bool bar_button(Pane& pane, Rect& row, Button spec, bool on) {
  constexpr float icon_alone = 32;
  const float whole = std::round(pane.text_width(spec.label, Font::small)) + 42;
  const bool labelled = !spec.label.empty() && whole + icon_alone < row.width;
  const std::string tip = std::string(spec.label) + ": " + std::string(spec.tip);
  if (!labelled && !spec.label.empty()) {
    spec.label = {};
    spec.tip = tip;
  }
  spec.look = on ? Look::selected : Look::framed;
  return button(pane, row.cut_right(labelled ? whole : icon_alone, 6), spec);
}

}  // namespace rally
