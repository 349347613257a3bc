#include "viewer/panels/view_panel.hpp"

#include "viewer/panels/banners.hpp"
#include "viewer/panels/flag_card.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/plots/heat_legend.hpp"
#include "viewer/panels/shadow_panel.hpp"
#include "viewer/panels/view/layers_menu.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/scene/picking.hpp"

namespace rally {
namespace {

void tools(Pane& pane, const Snapshot& snapshot, ViewSettings& view, const CommandSink& send) {
  Rect row = pane.area().inset(16, 12).cut_top(28);
  if (!flag_card(pane, snapshot, send)) {
    if (!view.programming && !view.help_open) {
      shadow_panel(pane, {row.x, row.bottom() + 6}, snapshot, send);
    }
    layers_menu(pane, row.cut_left(92, 6), snapshot, view.layers, view.layers_open);
    set_flags_button(pane, row, snapshot, send);
  }
  view_buttons(pane, row, view);
}

// A click that moved the camera counts for nothing.
void take_click(const Pane& pane, const Touch& touch, const Snapshot& snapshot, ViewSettings& view,
                const CommandSink& send) {
  if (!is_steady_click(touch)) {
    return;
  }
  const Rect area = pane.area();
  const glm::vec2 spot{2 * touch.mouse.x / area.width - 1, 1 - 2 * touch.mouse.y / area.height};
  const View seen = view_of(view.camera, *snapshot.state.board, area.width / area.height);
  click_sockets(seen, spot, snapshot, send);
  view.clicked_field = field_at(*snapshot.state.board, seen, spot);
}

}  // namespace

Touch move_camera(Pane& pane, OrbitCamera& camera, const std::function<void(float, float)>& slide) {
  const Touch touch =
      pane.touch(pane.area(), "camera", 0,
                 ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                     ImGuiButtonFlags_MouseButtonMiddle);
  const float dx = touch.drag.x / pane.area().height;
  const float dy = touch.drag.y / pane.area().height;
  if (touch.dragged && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    orbit(camera, dx, dy);
  } else if (touch.dragged) {
    slide(dx, dy);
  }
  const float wheel = ImGui::GetIO().MouseWheel;
  if (touch.hovered && wheel != 0) {
    zoom(camera, wheel);
  }
  return touch;
}

bool is_steady_click(const Touch& touch) {
  constexpr float steady_hand_px = 5;
  return touch.clicked && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
         ImGui::GetIO().MouseDragMaxDistanceSqr[0] <= steady_hand_px * steady_hand_px;
}

void view_buttons(Pane& pane, Rect row, ViewSettings& view) {
  toggle(pane, row.cut_right(76, 6),
         {.name = "help", .icon = icon::keyboard, .label = "Keys", .tip = "Keys and mouse (H)"},
         view.help_open);
  const Button reset{.name = "reset view",
                     .icon = icon::crosshairs,
                     .tip = "Reset the view, to show the whole board (R)",
                     .look = Look::framed};
  if (view.camera != OrbitCamera{} && button(pane, row.cut_right(34), reset)) {
    view.camera = {};
  }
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
  view_notices(pane, snapshot, view);
  if (snapshot.state.board) {
    heat_legend(pane, snapshot, view.layers.heat);
    tools(pane, snapshot, view, send);
    const Touch touch = move_camera(pane, view.camera, [&](float dx, float dy) {
      pan(view.camera, *snapshot.state.board, dx, dy);
    });
    take_click(pane, touch, snapshot, view, send);
  }
}

}  // namespace rally
