#include "viewer/panels/view/details_card.hpp"

#include <algorithm>

#include "viewer/panels/icons.hpp"
#include "viewer/panels/view/details.hpp"
#include "viewer/panels/view/floor_marks.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float card_width = 256;
constexpr float padding = 10;
constexpr float name_width = 72;
constexpr float value_width = card_width - 2 * padding - name_width;
constexpr float line_height = 26;  // of the title and the buttons
constexpr float row_gap = 3;

// Corners round it, since an outline on the floor would run across its body.
void mark_robot(Pane& pane, const View& view, glm::vec2 at) {
  const glm::vec3 middle{at, 28};
  const auto low = view.in_front(middle - view.right * 30.0F - view.up * 38.0F);
  const auto high = view.in_front(middle + view.right * 30.0F + view.up * 38.0F);
  if (!low || !high) {
    return;
  }
  const Spot a = spot_in(pane.area(), *low);
  const Spot b = spot_in(pane.area(), *high);
  const float arm = std::min((b.x - a.x) / 4, 16.0F);
  for (const auto& [ink, thickness] : {std::pair(palette::panel, 5.0F), {palette::text, 2.5F}}) {
    for (const auto& [x, across] : {std::pair(a.x, arm), {b.x, -arm}}) {
      for (const auto& [y, down] : {std::pair(b.y, arm), {a.y, -arm}}) {
        pane.line({{x + across, y}, {x, y}, {x, y + down}}, ink, thickness);
      }
    }
  }
}

float height_of(const Pane& pane, const DetailRow& row) {
  return pane.paragraph_height(row.value, Font::small, value_width) + row_gap;
}

void camera_buttons(Pane& pane, const Rect& row, Seat seat, CameraRig& camera) {
  int column = 0;
  for (const CameraKind kind : {CameraKind::chase, CameraKind::on_board}) {
    const CameraChoice choice{kind, seat};
    const bool chosen = camera.choice() == choice;
    if (button(pane, row.column(column++, 2, 6),
               {.name = name_of(kind).word,
                .icon = icon::video,
                .label = name_of(kind).label,
                .tip = chosen ? "Back to the spectator's camera" : name_of(kind).help,
                .look = chosen ? Look::selected : Look::framed})) {
      camera.choose(chosen ? CameraChoice{.seat = seat} : choice);
    }
  }
}

}  // namespace

void mark_pick(Pane& pane, const View& view, const Pick& pick, const Snapshot& snapshot) {
  if (const auto* seat = std::get_if<Seat>(&pick)) {
    mark_robot(pane, view, centre_of(snapshot.poses[*seat]));
  } else if (const auto* at = std::get_if<Point>(&pick)) {
    floor_outline(pane, view, area_of(*at), palette::text);
  } else if (const auto* tile = std::get_if<TilePoint>(&pick)) {
    floor_outline(pane, view, area_of(*tile), palette::text);
  }
}

Rect details_card(Pane& pane, const Rect& free, const Snapshot& snapshot, Pick& pick,
                  CameraRig& camera) {
  const Pick shown = pick;
  Details details = details_of(shown, snapshot);
  const bool has_buttons = !std::holds_alternative<TilePoint>(shown);
  float height = 2 * padding + line_height + (has_buttons ? line_height + 8 : 0);
  // Over a player's hand, a small window has no room for all of a robot's rows.
  std::size_t rows = 0;
  while (rows < details.rows.size() &&
         height + height_of(pane, details.rows[rows]) <= free.height + padding) {
    height += height_of(pane, details.rows[rows++]);
  }
  details.rows.resize(rows);
  const Rect card{free.right() - card_width, free.y, card_width, height};
  pane.fill(card, palette::panel, 8);
  pane.outline(card, palette::raised, 8);
  Rect rest = card.inset(padding, padding - 2);
  Rect title = rest.cut_top(line_height, 4);
  if (button(pane, title.cut_right(line_height),
             {.name = "close details", .icon = icon::close, .tip = "Close (Esc)"})) {
    pick = {};
  }
  // They stand above the rows, whose number changes while a match plays.
  const Rect buttons = has_buttons ? rest.cut_top(line_height, 8) : Rect{};
  if (const auto* seat = std::get_if<Seat>(&shown)) {
    seat_badge(pane, title.cut_left(22, 6).middle(22, 22), *seat);
    camera_buttons(pane, buttons, *seat, camera);
  } else if (const auto* at = std::get_if<Point>(&shown);
             at != nullptr && button(pane, buttons,
                                     {.name = "its tile",
                                      .icon = icon::grid,
                                      .label = "Show its tile",
                                      .look = Look::framed})) {
    pick = tile_of(*at);
  }
  pane.text(title, details.title, {Font::strong});
  for (const DetailRow& row : details.rows) {
    Rect line = rest.cut_top(height_of(pane, row));
    pane.paragraph(line.cut_left(name_width), row.name, Font::small, palette::muted);
    pane.paragraph(line, row.value, Font::small, row.alarming ? palette::bad : palette::text);
  }
  pane.touch(card, "details");
  return card;
}

}  // namespace rally
