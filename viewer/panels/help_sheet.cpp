#include "viewer/panels/help_sheet.hpp"

#include <algorithm>

#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float row_pitch = 25;
constexpr float sheet_heading_height = 26;
constexpr float sheet_gap = 20;
constexpr float key_gap = 10;
constexpr Spot sheet_frame{44, 72};  // round the groups, with the title

float widest(const Pane& pane, const KeyGroup& group, std::string_view KeyRow::*part) {
  float width = 0;
  for (const KeyRow& row : group.rows) {
    width = std::max(width, row.effect.empty() ? 0 : pane.text_width(row.*part, Font::small));
  }
  return width;
}

float key_width(const Pane& pane, const KeyGroup& group) {
  return widest(pane, group, &KeyRow::keys) + 14;
}

HelpLayout columns_of(const Pane& pane, std::span<const KeyGroup* const> groups, float tallest) {
  HelpLayout layout;
  Spot next;
  for (const KeyGroup* group : groups) {
    const auto listed =
        std::ranges::count_if(group->rows, [](const KeyRow& row) { return !row.effect.empty(); });
    const float height = sheet_heading_height + row_pitch * listed;
    if (next.y > 0 && next.y + height > tallest) {
      next = {layout.width + sheet_gap, 0};
    }
    const float width = key_width(pane, *group) + key_gap + widest(pane, *group, &KeyRow::effect);
    const Rect& place = layout.groups.emplace_back(Rect{next.x, next.y, width, height});
    layout.width = std::max(layout.width, place.right());
    layout.height = std::max(layout.height, place.bottom());
    next.y = place.bottom() + 8;
  }
  layout.width += sheet_frame.x;
  layout.height += sheet_frame.y;
  return layout;
}

void key_list(Pane& pane, Rect rect, const KeyGroup& group) {
  caption(pane, rect.cut_top(sheet_heading_height), group.heading);
  for (const KeyRow& row : group.rows) {
    if (row.effect.empty()) {
      continue;
    }
    Rect line = rect.cut_top(row_pitch - 3, 3);
    const Rect key = line.cut_left(key_width(pane, group), key_gap);
    pane.fill(key, palette::raised, 5);
    pane.text(key, row.keys, {Font::small, palette::text, Align::centre});
    pane.text(line, row.effect, {Font::small, palette::paper});
  }
}

}  // namespace

HelpLayout help_layout(const Pane& pane, std::span<const KeyGroup* const> groups) {
  const HelpLayout side_by_side = columns_of(pane, groups, 0);
  return side_by_side.width <= pane.area().width - sheet_gap
             ? side_by_side
             : columns_of(pane, groups, pane.area().height - sheet_frame.y - 8);
}

bool help_sheet(Pane& pane, std::span<const KeyGroup* const> groups) {
  const HelpLayout layout = help_layout(pane, groups);
  Rect rest = dialog_plate(pane, layout.width, layout.height);
  const Rect plate = rest;
  Rect top = rest.cut_top(28, 8);
  const bool closed = button(pane, top.cut_right(28),
                             {.name = "close help", .icon = icon::close, .tip = "Close (Esc)"});
  pane.text(top, "Keys and mouse", {Font::strong});
  for (std::size_t number = 0; number < groups.size(); ++number) {
    const Rect& place = layout.groups[number];
    key_list(pane, {rest.x + place.x, rest.y + place.y, place.width, place.height},
             *groups[number]);
  }
  pane.touch(plate, "sheet");
  return pane.touch(pane.area(), "beside it").clicked || closed;
}

}  // namespace rally
