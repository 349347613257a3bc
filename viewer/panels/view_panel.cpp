#include "viewer/panels/view_panel.hpp"

#include "viewer/panels/banners.hpp"
#include "viewer/panels/flag_card.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/plots/heat_legend.hpp"
#include "viewer/panels/shadow_panel.hpp"
#include "viewer/panels/view/camera_menu.hpp"
#include "viewer/panels/view/details_card.hpp"
#include "viewer/panels/view/floor_marks.hpp"
#include "viewer/panels/view/minimap.hpp"
#include "viewer/panels/view/view_bar.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float view_margin = 10;

// The card has the corner, and the minimap makes way for it.
void corner_cards(Pane& pane, const Snapshot& snapshot, ViewSettings& view) {
  const Board& board = *snapshot.state.board;
  const Rect free = pane.area().inset(view_margin, view_margin);
  Rect map = minimap_size(board);
  map.x = free.right() - map.width;
  map.y = free.y;
  if (still_there(view.picked, snapshot)) {
    const Rect card = details_card(pane, free, snapshot, view.picked, view.camera);
    if (card.bottom() + view_margin + map.height <= free.bottom()) {
      map.y = card.bottom() + view_margin;
    } else {
      map.x = card.x - view_margin - map.width;
    }
  }
  if (view.layers.minimap && minimap_helps(view.camera, board)) {
    if (const auto place = minimap(pane, map, snapshot, view.seen)) {
      view.camera.look_at(*place, board);
    }
  }
}

// A click that moved the camera counts for nothing.
void take_click(const Pane& pane, const Touch& touch, const Snapshot& snapshot, ViewSettings& view,
                const CommandSink& send) {
  if (!is_steady_click(touch)) {
    return;
  }
  const glm::vec2 spot = seen_at(pane.area(), touch.mouse);
  click_sockets(view.seen, spot, snapshot, send);
  view.clicked_field = field_at(*snapshot.state.board, view.seen, spot);
  const Pick pick = pick_at(snapshot, view.seen, spot);
  const bool meant = !view.ruling && !snapshot.flag_registration.running();
  view.picked = meant && pick != view.picked ? pick : Pick{};
}

Touch camera_touch(Pane& pane, CameraGesture& gesture) {
  const Touch touch =
      pane.touch(pane.area(), "camera", 0,
                 ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                     ImGuiButtonFlags_MouseButtonMiddle);
  if (touch.dragged && !ImGui::IsItemActivated()) {
    (ImGui::IsMouseDown(ImGuiMouseButton_Left) ? gesture.turn : gesture.slide) =
        glm::vec2(touch.drag.x, touch.drag.y) / pane.area().height;
  }
  gesture.wheel_steps = touch.hovered ? ImGui::GetIO().MouseWheel : 0;
  return touch;
}

}  // namespace

void ViewSettings::look(const Snapshot& snapshot, const Rect& place) {
  camera.advance(snapshot, place.width / place.height, 0);
  seen = camera.view();
}

Touch move_camera(Pane& pane, OrbitCamera& camera, const std::function<void(float, float)>& slide) {
  CameraGesture gesture;
  const Touch touch = camera_touch(pane, gesture);
  if (gesture.turn != glm::vec2()) {
    orbit(camera, gesture.turn.x, gesture.turn.y);
  }
  if (gesture.slide != glm::vec2()) {
    slide(gesture.slide.x, gesture.slide.y);
  }
  zoom(camera, gesture.wheel_steps);
  return touch;
}

Touch move_camera(Pane& pane, CameraRig& camera, const Board& board) {
  CameraGesture gesture;
  const Touch touch = camera_touch(pane, gesture);
  camera.steer(gesture, board);
  return touch;
}

bool is_steady_click(const Touch& touch) {
  constexpr float steady_hand_px = 5;
  return touch.clicked && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
         ImGui::GetIO().MouseDragMaxDistanceSqr[0] <= steady_hand_px * steady_hand_px;
}

Rect view_buttons(Pane& bar, const Snapshot& snapshot, ViewSettings& view) {
  Rect row = bar_row(bar);
  camera_menu(bar, row.cut_left(156, 6), snapshot.state, view.camera, view.cameras_open);
  if (button(bar, row.cut_left(32, 6),
             {.name = "reset view",
              .icon = icon::crosshairs,
              .tip = "Reset the view, to show the whole board (R)",
              .look = Look::framed,
              .enabled = !view.camera.is_reset()})) {
    view.camera.reset();
  }
  view.help_open ^=
      bar_button(bar, row, {.name = "help", .icon = icon::keyboard, .tip = "Keys and mouse (H)"},
                 view.help_open);
  view.presenting |= bar_button(
      bar, row,
      {.name = "present", .icon = icon::expand, .tip = "Present on the full screen (F11)"});
  view.muted ^= bar_button(
      bar, row,
      {.name = "mute",
       .icon = view.muted ? icon::sound_off : icon::sound,
       .tip = view.muted ? "Switch the sound on (Ctrl+M)" : "Switch the sound off (Ctrl+M)"},
      view.muted);
  return row;
}

void view_notices(Pane& pane, const Snapshot& snapshot, ViewSettings& view) {
  pane.fill(pane.area().cut_right(1), palette::raised);
  if (!snapshot.state.board) {
    empty_state(pane, pane.area(), icon::grid, "Waiting for the board",
                "It appears here as soon as its tiles have found each other.");
  } else if (is_down(snapshot.state.line())) {
    pane.veil();
  }
  banners(pane, snapshot, view.notices);
}

void view_panel(Pane& pane, const Snapshot& snapshot, ViewSettings& view, const CommandSink& send) {
  view.clicked_field.reset();
  if (!snapshot.state.board) {
    view_notices(pane, snapshot, view);
    return;
  }
  if (!flag_card(pane, snapshot, send) && !view.programming) {
    shadow_card(pane, {view_margin, view_margin}, snapshot, send);
  }
  heat_legend(pane, snapshot, view.layers);
  corner_cards(pane, snapshot, view);
  view_notices(pane, snapshot, view);
  take_click(pane, move_camera(pane, view.camera, *snapshot.state.board), snapshot, view, send);
}

}  // namespace rally
