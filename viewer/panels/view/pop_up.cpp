#include "viewer/panels/view/pop_up.hpp"

#include "viewer/panels/icons.hpp"

namespace rally {
namespace {

constexpr float pop_up_padding = 6;

bool pressed_outside(const Pane& pane, const Rect& rect) {
  const bool pressed =
      ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  return pressed && !pane.has_mouse(rect);
}

void state_mark(Pane& pane, const Rect& box, const PopUpEntry& entry) {
  const Rgb ink = entry.on && entry.enabled ? palette::accent : palette::faint;
  if (entry.exclusive) {
    pane.ring(box.centre(), box.width / 2, ink, 1.5F);
    if (entry.on) {
      pane.disc(box.centre(), box.width / 4, ink);
    }
  } else if (entry.on) {
    pane.fill(box, ink, 3);
    pane.text(box, icon::check, {Font::tiny, palette::panel, Align::centre});
  } else {
    pane.outline(box, ink, 3);
  }
}

}  // namespace

void pop_up(Pane& pane, const Rect& rect, Button spec, bool& open, float width, int row_count,
            const std::function<void(Pane&, Rect&)>& rows) {
  if (open) {
    spec.tip = {};
  }
  toggle(pane, rect, spec, open);
  const Rect place{rect.x, rect.bottom() + 4, width,
                   row_count * pop_up_row_height + 2 * pop_up_padding};
  open = open && !(pressed_outside(pane, rect) && pressed_outside(pane, place));
  if (open) {
    Pane list(pane, spec.name, place);
    list.fill(list.area(), palette::panel, 8);
    list.outline(list.area(), palette::faint, 8);
    Rect rest = list.area().inset(pop_up_padding, pop_up_padding);
    rows(list, rest);
  }
}

bool pop_up_entry(Pane& pane, Rect& rest, const PopUpEntry& entry) {
  const Rect row = rest.cut_top(pop_up_row_height);
  const bool clicked = button(pane, row, {.name = entry.name, .enabled = entry.enabled});
  pane.tip(row, entry.tip);
  Rect inner = row.inset(8, 0);
  state_mark(pane, inner.cut_left(14, 10).middle(14, 14), entry);
  pane.text(inner.cut_right(pane.text_width(entry.key, Font::small), 6), entry.key,
            {Font::small, palette::muted});
  pane.text(inner, entry.label, {Font::small, entry.enabled ? palette::text : palette::faint});
  return clicked;
}

void pop_up_heading(Pane& pane, Rect& rest, std::string_view words) {
  heading(pane, rest.cut_top(pop_up_row_height).inset(8, 0), words);
}

}  // namespace rally
