#include "viewer/panels/view/minimap.hpp"

#include <algorithm>

#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/lobby/board_thumbnail.hpp"

namespace rally {
namespace {

constexpr float longest_side = 140;
constexpr float rim = 6;
constexpr float enough_in_sight = 0.8F;

float points_per_mm(const Area& table) {
  return longest_side / std::max(table.size().x, table.size().y);
}

struct MapScale {
  Rect picture;
  Area table;

  [[nodiscard]] Spot spot(glm::vec2 place) const {
    const glm::vec2 offset = (place - table.low) * points_per_mm(table);
    return {picture.x + offset.x, picture.bottom() - offset.y};
  }

  [[nodiscard]] glm::vec2 place(Spot spot) const {
    return table.low +
           glm::vec2(spot.x - picture.x, picture.bottom() - spot.y) / points_per_mm(table);
  }

  // Its edges are whole points, so that neighbours meet.
  [[nodiscard]] Rect rect(const Area& area) const {
    const Spot low = spot(area.low);
    const Spot high = spot(area.high);
    const Spot corner{std::round(low.x), std::round(high.y)};
    return {corner.x, corner.y, std::round(high.x) - corner.x, std::round(low.y) - corner.y};
  }
};

// Dimmed, so that the robots stand out.
Rgb shade_of(const Field& field) {
  return mixed(thumbnail_color(field), palette::panel, 0.4F);
}

void draw_floor(Pane& pane, const MapScale& scale, const Board& board) {
  const Rgb plain = shade_of({});
  pane.fill(scale.rect(area_of(board.parking)), palette::raised);
  for (const TilePoint tile : board.tile_points()) {
    Rect whole = scale.rect(area_of(tile));
    whole.width += 0.5F;
    whole.height += 0.5F;
    pane.fill(whole, plain);
  }
  for (const Point at : board.field_points()) {
    if (const Rgb shade = shade_of(*board.field(at)); shade != plain) {
      pane.fill(scale.rect(area_of(at)), shade);
    }
  }
}

void draw_robots(Pane& pane, const MapScale& scale, const Snapshot& snapshot) {
  for (const Seat seat : all_seats) {
    const Robot& robot = snapshot.state.robots[seat];
    if (snapshot.state.table[seat].found && robot.presence != Presence::absent) {
      const Spot at = scale.spot(centre_of(snapshot.poses[seat]));
      pane.disc(at, 7, palette::panel);
      pane.disc(at, 6, mixed(seat_colors[seat], palette::panel, robot.playing() ? 0 : 0.5F));
      pane.text(Rect{at.x, at.y}.middle(12, 12), std::to_string(seat + 1),
                {Font::tiny, palette::panel, Align::centre});
    }
  }
}

}  // namespace

bool minimap_helps(const CameraRig& camera, const Board& board) {
  const CameraKind kind = camera.choice().kind;
  constexpr float robots_too_small_mm = 36 * field_side_mm;
  return camera.view().height_mm > robots_too_small_mm || kind == CameraKind::director ||
         follows_a_robot(kind) ||
         share_in_sight(camera.view(), board_area(board)) < enough_in_sight;
}

Rect minimap_size(const Board& board) {
  const Area table = table_area(board);
  const glm::vec2 size = glm::round(table.size() * points_per_mm(table)) + 2 * rim;
  return {0, 0, size.x, size.y};
}

std::optional<glm::vec2> minimap(Pane& pane, const Rect& place, const Snapshot& snapshot,
                                 const View& view) {
  const Board& board = *snapshot.state.board;
  const MapScale scale{place.inset(rim, rim), table_area(board)};
  pane.fill(place, palette::panel, 6);
  pane.outline(place, palette::raised, 6);
  draw_floor(pane, scale, board);
  const std::vector<glm::vec2> sight = floor_in_sight(view, scale.table);
  for (std::size_t corner = 0; corner < sight.size(); ++corner) {
    pane.line({scale.spot(sight[corner]), scale.spot(sight[(corner + 1) % sight.size()])},
              palette::text, 1.5F);
  }
  draw_robots(pane, scale, snapshot);
  const Touch touch = pane.touch(place, "minimap");
  if (touch.hovered) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  return touch.dragged ? std::optional(scale.place(touch.mouse)) : std::nullopt;
}

}  // namespace rally
