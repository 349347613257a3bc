#include "viewer/panels/referee/sheet_parts.hpp"

#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {

Rect sheet_title(Pane& pane, std::string_view title, bool& open) {
  Rect rest = pane.area().inset(14, 10);
  Rect top = rest.cut_top(32, 8);
  if (button(pane, top.cut_right(28).middle(28, 28),
             {.name = "close", .icon = icon::close, .tip = "Close (Esc)"})) {
    open = false;
  }
  pane.text(top, title, {Font::large});
  return rest;
}

Rect sheet_row(Pane& pane, Rect& rest, std::string_view label) {
  Rect row = rest.cut_top(30, 8);
  pane.text(row.cut_left(96, 6), label, {Font::small, palette::paper});
  return row;
}

void deal_row(Pane& pane, Rect& rest, bool& new_deal, bool enabled) {
  const std::array<std::string, 2> deals{"The same", "A new deal"};
  const int chosen = new_deal ? 1 : 0;
  const Rect row = sheet_row(pane, rest, "Cards");
  new_deal = choice(pane, row, "deal", deals, chosen, enabled).value_or(chosen) == 1;
}

}  // namespace rally
