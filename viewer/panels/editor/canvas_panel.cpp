#include <fmt/core.h>

#include "host/board/board_words.hpp"
#include "viewer/panels/desktop/toasts.hpp"
#include "viewer/panels/editor/editor_panels.hpp"
#include "viewer/panels/editor/tool_pictures.hpp"
#include "viewer/panels/editor/tool_wording.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/view/floor_marks.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/scene/fixtures.hpp"

namespace rally {
namespace {

using Mode = BoardEditor::Mode;

constexpr float preview_opacity = 0.75F;

void move_view(const Rect& area, const Touch& touch, EditorCamera& camera) {
  if (camera.in_3d() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    camera.circle(touch.drag.x / area.height, touch.drag.y / area.height);
  } else {
    camera.slide(seen_at(area, {touch.mouse.x - touch.drag.x, touch.mouse.y - touch.drag.y}),
                 seen_at(area, touch.mouse));
  }
}

void take_mouse(Pane& pane, BoardEditor& editor) {
  const Rect area = pane.area();
  const Touch touch =
      pane.touch(area, "canvas", 0,
                 ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                     ImGuiButtonFlags_MouseButtonMiddle);
  const bool pressed = ImGui::IsItemActivated();
  const bool moving = editor.mode == Mode::move || ImGui::IsMouseDown(ImGuiMouseButton_Middle);
  const glm::vec2 spot = seen_at(area, touch.mouse);
  if (const float wheel = ImGui::GetIO().MouseWheel; touch.hovered && wheel != 0) {
    editor.camera.zoom_at(spot, wheel);
  }
  if (moving && touch.dragged && !pressed) {
    move_view(area, touch, editor.camera);
  }
  // A stroke waits while the pointer is over another panel.
  const bool over = (touch.hovered || touch.held) && std::abs(spot.x) <= 1 && std::abs(spot.y) <= 1;
  editor.point_at(over ? editor.camera.floor_at(spot) : std::nullopt);
  if (pressed && !moving) {
    editor.press(ImGui::IsMouseDown(ImGuiMouseButton_Right));
  } else if (!touch.held) {
    editor.release();
  }
  if (over && moving) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
}

void floor_preview(Pane& pane, const View& view, const Brush& brush, Point at,
                   ImTextureID pictures) {
  const bool turns = brush.tool == Tool::belt || brush.tool == Tool::express;
  const int quarters = turns ? quarters_between(brush.direction, Direction::east) : 0;
  const std::array<glm::vec2, 4> places = corners_of(area_of(at));
  std::array<Spot, 4> corners;
  for (int corner = 0; corner < 4; ++corner) {
    const auto seen = view.in_front({places[(corner + quarters) % 4], 0});
    if (!seen) {
      return;
    }
    corners[corner] = spot_in(pane.area(), *seen);
  }
  tool_picture(pane, pictures, brush, corners, preview_opacity);
}

// With an arrow for what acts from there.
void edge_preview(Pane& pane, const View& view, Tool tool, Point at, Direction side, Rgb color) {
  const glm::vec2 out = unit(side) * half_field_mm;
  const glm::vec2 along = left_of(out);
  const glm::vec2 foot = centre_of(at) + out;
  floor_line(pane, view, {foot - along, foot + along}, color);
  if (tool == Tool::laser || tool == Tool::pusher) {
    const glm::vec2 tip = foot - 1.4F * out;
    floor_line(pane, view, {foot, tip}, color);
    floor_line(pane, view, {tip + 0.4F * (out - along), tip, tip + 0.4F * (out + along)}, color);
  }
}

void brush_preview(Pane& pane, const View& view, const BoardEditor& editor,
                   const BrushStroke& stroke, ImTextureID pictures) {
  const Tool tool = stroke.brush().tool;
  const Point at = stroke.path().back();
  const Rgb color =
      tool == Tool::eraser || tool == Tool::remove_tile ? palette::bad : palette::accent;
  const bool adds = tool == Tool::add_tile || tool == Tool::parking;
  if (editor.board().field(at) == nullptr && !adds) {
    return;
  }
  if (acts_on_tiles(tool)) {
    floor_outline(pane, view, area_of(tile_of(at)), color);
  } else if (stroke.side()) {
    edge_preview(pane, view, tool, at, *stroke.side(), color);
  } else {
    if (paints_floors(tool) && !editor.document().stroke()) {
      floor_preview(pane, view, stroke.brush(), at, pictures);
    }
    floor_outline(pane, view, area_of(at), color);
  }
}

// They are too small to be made out from afar.
void socket_marks(Pane& pane, const View& view, const Board& board) {
  for (const Point at : board.sockets()) {
    if (const auto seen = view.in_front({flag_foot(at), 0})) {
      pane.ring(spot_in(pane.area(), *seen), 7, palette::gold, 2);
    }
  }
}

void finding_marks(Pane& pane, const View& view, const BoardEditor& editor) {
  int number = 0;
  for (const BoardFinding& finding : editor.document().findings()) {
    ++number;
    const auto corner = finding.at ? view.in_front({area_of(*finding.at).high, 0}) : std::nullopt;
    if (!corner || number > most_listed_findings) {
      continue;
    }
    floor_outline(pane, view, area_of(*finding.at), color_of(finding));
    const Spot centre = spot_in(pane.area(), *corner);
    if (finding.at == editor.sought()) {
      floor_outline(pane, view, area_of(*finding.at).grown(half_field_mm), palette::text);
    }
    finding_badge(pane, centre, number, finding);
  }
}

}  // namespace

void canvas_panel(Pane& pane, BoardEditor& editor, ImTextureID pictures) {
  editor.camera.set_aspect(pane.area().width / pane.area().height);
  take_mouse(pane, editor);
  const View view = editor.camera.view();
  if (editor.brush.tool == Tool::socket || editor.brush.tool == Tool::checkpoint) {
    socket_marks(pane, view, editor.board());
  }
  finding_marks(pane, view, editor);
  if (const auto stroke = editor.outlook()) {
    brush_preview(pane, view, editor, *stroke, pictures);
  } else if (editor.aim() && editor.mode == Mode::pick) {
    floor_outline(pane, view, area_of(editor.aim()->at), palette::text);
  }
}

void editor_toolbar(Pane& pane, BoardEditor& editor) {
  Rect row = pane.area().inset(8, 7);
  const auto action = [&](const Rect& rect, Shortcut shortcut, const Button& spec) {
    if (button(pane, rect, spec)) {
      editor.perform(shortcut);
    }
  };
  action(row.cut_left(34, 2), Shortcut::undo,
         {.name = "undo",
          .icon = icon::undo,
          .tip = "Undo (Ctrl+Z)",
          .enabled = editor.document().can_undo()});
  action(row.cut_left(34, 12), Shortcut::redo,
         {.name = "redo",
          .icon = icon::turn,
          .tip = "Redo (Ctrl+Y)",
          .enabled = editor.document().can_redo()});
  const std::array<std::string, 3> modes{"Paint", "Pick", "Move"};
  const Rect mode_row = row.cut_left(168);
  if (const auto mode = choice(pane, mode_row, "mode", modes, static_cast<int>(editor.mode))) {
    editor.mode = static_cast<Mode>(*mode);
  }
  pane.tip(mode_row.column(1, 3), "The eyedropper: takes the brush from the board (I)");
  pane.tip(mode_row.column(2, 3), "Drag the view, as the middle button always does (M)");

  action(row.cut_right(34, 6), Shortcut::reset_view,
         {.name = "fit", .icon = icon::crosshairs, .tip = "Show the whole board (Home)"});
  const std::array<std::string, 2> views{"Top", "3D"};
  if (const auto tilted = choice(pane, row.cut_right(96), "tilt", views, editor.camera.in_3d())) {
    editor.camera.set_3d(*tilted == 1);
  }
}

void editor_status(Pane& pane, const BoardEditor& editor) {
  Rect row = pane.area().inset(12, 0);
  if (const std::string& refusal = editor.document().refusal(); !refusal.empty()) {
    icon_text(pane, row, icon::warning, palette::warning, as_sentence(refusal),
              {Font::small, palette::warning});
    return;
  }
  const auto under = editor.aim() ? brush_at(editor.board(), *editor.aim(), {}) : std::nullopt;
  if (under) {
    const std::string words =
        fmt::format("{}  {}", written(editor.aim()->at), wording_of(under->tool).name);
    pane.text(row.cut_left(pane.text_width(words, Font::small), 16), words,
              {Font::small, palette::paper});
  }
  const char* moving = editor.camera.in_3d() ? "Left drag circles  ·  Right drag slides"
                                             : "Drag to slide  ·  Wheel zooms";
  pane.text(row,
            editor.mode == Mode::move ? moving : "R turns  ·  Right click erases  ·  Wheel zooms",
            {Font::small, palette::muted, Align::right});
}

}  // namespace rally
