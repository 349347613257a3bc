#include "viewer/panels/network/network_workspace.hpp"

#include "host/session/playback.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/network/mesh_panel.hpp"
#include "viewer/panels/network/network_wording.hpp"
#include "viewer/panels/timeline_panel.hpp"
#include "viewer/panels/view/view_bar.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

void slow_motion(Pane& bar, Rect& row, const Snapshot& snapshot, const CommandSink& send) {
  const bool slow = snapshot.timeline.speed == min_speed;
  if (bar_button(bar, row,
                 {.name = "slow motion",
                  .icon = icon::clock,
                  .label = "Slow motion",
                  .tip = "A hundredth of the speed, at which each frame can be seen on its way"},
                 slow)) {
    send(command::SetSpeed{slow ? 1 : min_speed});
  }
}

}  // namespace

void NetworkWorkspace::advance(const Snapshot& snapshot, const CommandSink& send, bool shown,
                               double seconds) {
  const auto wanted = shown ? std::optional(table_.query()) : std::nullopt;
  firmware_.advance(snapshot, send, shown && tab_ == Tab::firmware, seconds);
  // The other workspaces have no button that ends slow motion.
  if (!shown && query_.stands() && snapshot.timeline.speed == min_speed) {
    send(command::SetSpeed{});
  }
  if (query_.renew(wanted, snapshot.messages != nullptr, seconds)) {
    send(command::WatchNetwork{shown, table_.query()});
  }
}

Rect NetworkWorkspace::panels(const Theme& theme, Layout layout, const Snapshot& snapshot,
                              ViewSettings& view, const CommandSink& send) {
  trends_.observe(snapshot.state);
  const NetworkMap map = network_map(snapshot, trends_);
  {
    const float share = table_.enlarged() ? 0.7F : layout.lower_share - 0.04F;
    Pane pane(theme, "messages", layout.view.cut_bottom(std::round(layout.view.height * share)));
    table_.draw(pane, snapshot, send);
  }
  {
    Pane bar(theme, "view bar", layout.view.cut_top(view_bar_height));
    Rect row = view_buttons(bar, snapshot, view);
    if (snapshot.faults_in_force) {
      slow_motion(bar, row, snapshot, send);
    }
  }
  {
    view.look(snapshot, layout.view);
    Pane pane(theme, "view", layout.view);
    if (tab_ == Tab::firmware && snapshot.state.board) {
      over_devices(pane, snapshot, map, view);
    } else {
      over_view(pane, snapshot, map, view);
    }
  }
  {
    Pane pane(theme, "timeline", layout.timeline);
    timeline_panel(pane, snapshot, send);
  }
  {
    Pane pane(theme, "tabs", layout.tabs);
    tabs(pane, snapshot.faults_in_force ? standing_faults(snapshot, map).size() : 0);
  }
  if (tab_ == Tab::faults) {
    faults_panel(theme, layout.sidebar, snapshot, map, faults_, send);
  } else if (tab_ == Tab::firmware) {
    Pane pane(theme, "firmware", layout.sidebar, Pane::Scrolling::on);
    firmware_.draw(pane, snapshot);
  } else {
    Pane pane(theme, "mesh", layout.sidebar, Pane::Scrolling::on);
    mesh_panel(pane, snapshot, map, selected_, send);
  }
  return layout.view;
}

void NetworkWorkspace::over_view(Pane& pane, const Snapshot& snapshot, const NetworkMap& map,
                                 ViewSettings& view) {
  std::optional<NetworkOverlay> overlay;
  if (snapshot.state.board) {
    overlay.emplace(map, *snapshot.state.board, view.seen, pane.area());
    pane.veil();
    overlay->draw(pane,
                  shows_twin_now(snapshot) ? wire_traffic(snapshot) : std::vector<WireTraffic>{});
    overlay->highlight(pane, selected_, palette::text);
  }
  view_notices(pane, snapshot, view);
  if (!overlay) {
    return;
  }
  if (overlay->abridged()) {
    const Rect hint = pane.area().inset(16, 8).cut_bottom(22).cut_left(160);
    pane.fill(hint, palette::panel, 6);
    pane.text(hint, "Zoom in for whole labels", {Font::small, palette::muted, Align::centre});
  }
  const Touch touch = move_camera(pane, view.camera, *snapshot.state.board);
  if (is_steady_click(touch)) {
    selected_ = overlay->part_at(touch.mouse);
    tab_ = std::holds_alternative<std::monostate>(selected_) ? tab_ : Tab::mesh;
    if (const auto* tile = std::get_if<TilePoint>(&selected_)) {
      firmware_.select(*tile);
    }
  } else if (touch.hovered && !touch.held) {
    overlay->highlight(pane, overlay->part_at(touch.mouse), palette::muted);
  }
}

// The board is not dimmed here, so that its robots and lights can be seen.
void NetworkWorkspace::over_devices(Pane& pane, const Snapshot& snapshot, const NetworkMap& map,
                                    ViewSettings& view) {
  const NetworkOverlay overlay(map, *snapshot.state.board, view.seen, pane.area());
  if (const auto& device = firmware_.selected()) {
    if (const auto* tile = std::get_if<TilePoint>(&*device)) {
      overlay.highlight(pane, *tile, palette::text);
    } else {
      overlay.encircle(pane, centre_of(snapshot.poses[std::get<Seat>(*device)]), palette::text);
    }
  }
  view_notices(pane, snapshot, view);
  if (const Touch touch = move_camera(pane, view.camera, *snapshot.state.board);
      is_steady_click(touch)) {
    firmware_.pick(pane, snapshot, view.seen, touch.mouse);
  }
}

void NetworkWorkspace::other_tab() {
  tab_ = tab_ == Tab::faults ? Tab::mesh : static_cast<Tab>(static_cast<int>(tab_) + 1);
}

void NetworkWorkspace::tabs(Pane& pane, std::size_t faults) {
  const std::string faults_label =
      faults > 0 ? "Faults (" + std::to_string(faults) + ")" : "Faults";
  tab_row(pane, pane.area().inset(10, 0),
          {{icon::grid, "Mesh"}, {icon::chip, "Firmware"}, {icon::bolt, faults_label.c_str()}},
          tab_);
}

}  // namespace rally
