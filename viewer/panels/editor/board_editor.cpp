#include "viewer/panels/editor/board_editor.hpp"

#include <algorithm>
#include <utility>

namespace rally {
namespace {

constexpr float middle_reach = 0.28F;  // of a field's side, from its centre
constexpr float key_slide = 0.25F;

Aim aim_at(glm::vec2 place_mm) {
  // Coordinates are small numbers, and a low camera sees far.
  constexpr float margin = max_board_side / 2.0F;
  const glm::vec2 fields = glm::clamp(place_mm / field_side_mm, -margin, max_board_side + margin);
  const glm::vec2 centre = glm::round(fields);
  const glm::vec2 off = fields - centre;
  const Direction across = off.x > 0 ? Direction::east : Direction::west;
  const Direction along = off.y > 0 ? Direction::north : Direction::south;
  return {{static_cast<int>(centre.x), static_cast<int>(centre.y)},
          std::abs(off.x) > std::abs(off.y) ? across : along,
          std::max(std::abs(off.x), std::abs(off.y)) > middle_reach};
}

}  // namespace

BoardEditor::BoardEditor(BoardDocument document) : document_(std::move(document)) {
  camera.fit(board());
}

void BoardEditor::replace(BoardDocument document) {
  document_ = std::move(document);
  followed_tiles_ = document_.moved_tiles();
  sought_.reset();
  camera.fit(board());
  take_free_portal_color();
}

void BoardEditor::choose(Tool tool) {
  brush.tool = tool;
  brush.number = 0;
  mode = Mode::paint;
  take_free_portal_color();
}

void BoardEditor::point_at(std::optional<glm::vec2> place_mm) {
  aim_ = place_mm ? std::optional(aim_at(*place_mm)) : std::nullopt;
  if (aim_) {
    document_.extend_stroke(aim_->at);
  }
}

void BoardEditor::press(bool erase) {
  if (mode == Mode::pick && !erase) {
    pick();
  } else if (aim_) {
    document_.begin_stroke(erase ? erasing(brush) : brush, *aim_);
  }
}

void BoardEditor::release() {
  if (const auto& stroke = document_.stroke()) {
    const bool placed_portal = stroke->brush().tool == Tool::portal;
    document_.end_stroke();
    follow_board();
    if (placed_portal) {
      take_free_portal_color();
    }
  }
}

std::optional<BrushStroke> BoardEditor::outlook() const {
  if (document_.stroke() || !aim_ || mode != Mode::paint) {
    return document_.stroke();
  }
  return BrushStroke(document_.board(), brush, *aim_);
}

void BoardEditor::perform(Shortcut shortcut) {
  switch (shortcut) {
    case Shortcut::undo:
      document_.undo();
      follow_board();
      break;
    case Shortcut::redo:
      document_.redo();
      follow_board();
      break;
    case Shortcut::close_help:
      document_.cancel_stroke();
      mode = Mode::paint;
      break;
    case Shortcut::turn_brush:
      turn();
      break;
    case Shortcut::eraser:
      choose(Tool::eraser);
      break;
    case Shortcut::eyedropper:
      mode = Mode::pick;
      pick();
      break;
    case Shortcut::move_view:
      mode = mode == Mode::move ? Mode::paint : Mode::move;
      break;
    default:
      perform_on_camera(shortcut);
  }
}

void BoardEditor::perform_on_camera(Shortcut shortcut) {
  const int way = static_cast<int>(shortcut) - static_cast<int>(Shortcut::look_north);
  if (shortcut == Shortcut::reset_view) {
    camera.fit(board());
  } else if (shortcut == Shortcut::tilt_view) {
    camera.set_3d(!camera.in_3d());
  } else if (way >= 0 && way < std::ssize(all_directions)) {
    camera.slide(unit(all_directions[way]) * key_slide, {});
  }
}

void BoardEditor::go_to(Point field) {
  sought_ = field;
  camera.go_to(field);
}

void BoardEditor::turn() {
  if (acts_on_tiles(brush.tool) && aim_) {
    document_.begin_stroke({.tool = Tool::turn_tile}, *aim_);
    release();
  } else if (brush.tool == Tool::gear_left || brush.tool == Tool::gear_right) {
    brush.tool = brush.tool == Tool::gear_left ? Tool::gear_right : Tool::gear_left;
  } else {
    brush.direction = turned(brush.direction, 1);
  }
}

void BoardEditor::pick() {
  if (const auto picked = aim_ ? brush_at(board(), *aim_, brush) : std::nullopt) {
    brush = *picked;
    mode = Mode::paint;
  }
}

// A colour stays until it has its pair.
void BoardEditor::take_free_portal_color() {
  std::array<int, portal_colors> portals{};
  for (const Point at : board().field_points()) {
    const Field& field = *board().field(at);
    portals.at(field.portal_color) += field.floor == Floor::portal ? 1 : 0;
  }
  auto* wanted = std::ranges::find(portals, 1);
  wanted = wanted != portals.end() ? wanted : std::ranges::find(portals, 0);
  if (portals.at(brush.portal_color) >= 2 && wanted != portals.end()) {
    brush.portal_color = static_cast<int>(wanted - portals.begin());
  }
}

void BoardEditor::follow_board() {
  const auto [east, north] = std::exchange(followed_tiles_, document_.moved_tiles());
  camera.follow(board(),
                glm::vec2(followed_tiles_[0] - east, followed_tiles_[1] - north) * tile_side_mm);
  sought_.reset();
}

}  // namespace rally
