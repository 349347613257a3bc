#include "viewer/panels/workspace.hpp"

#include <algorithm>

#include "viewer/panels/header_panel.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/players_panel.hpp"
#include "viewer/panels/timeline_panel.hpp"
#include "viewer/panels/tuning_panel.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

void feed_mouse(const InputFrame& input) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = {input.x_px, input.y_px};
  io.MouseWheel = input.wheel;
  std::ranges::copy(input.down, io.MouseDown);
}

// True when clicked.
bool tab(Pane& pane, Rect rect, const char* icon, const char* label, bool open) {
  const Touch touch = pane.touch(rect, label);
  const Rgb ink = open || touch.hovered ? palette::text : palette::muted;
  icon_text(pane, rect, icon, open ? palette::accent : ink, label,
            {Font::body, ink, Align::centre});
  pane.fill(rect.cut_bottom(open ? 2 : 1), open ? palette::accent : palette::raised);
  return touch.clicked;
}

}  // namespace

void Workspace::frame(const Theme& theme, const Layout& layout, const InputFrame& input,
                      const Snapshot& snapshot, const CommandSink& send) {
  if (input.shortcut) {
    perform(*input.shortcut, snapshot, send);
  }
  feed_mouse(input);
  ImGui::NewFrame();
  {
    Pane pane(theme, "header", layout.header);
    header_panel(pane, snapshot);
  }
  {
    Pane pane(theme, "view", layout.view);
    view_panel(pane, snapshot, view_);
  }
  {
    Pane pane(theme, "timeline", layout.timeline);
    timeline_panel(pane, snapshot, send);
  }
  {
    Pane pane(theme, "tabs", layout.tabs);
    tabs(pane);
  }
  if (tab_ == Tab::players) {
    Pane pane(theme, "players", layout.sidebar, Pane::Scrolling::on);
    players_panel(pane, snapshot.state);
  } else {
    tuning_panel(theme, layout.sidebar, snapshot, send, tuned_seat_);
  }
  ImGui::Render();
}

void Workspace::perform(Shortcut shortcut, const Snapshot& snapshot, const CommandSink& send) {
  switch (shortcut) {
    case Shortcut::play:
      toggle_playing(snapshot, send);
      break;
    case Shortcut::previous_register:
      send(previous_register(snapshot));
      break;
    case Shortcut::next_register:
      send(next_register(snapshot));
      break;
    case Shortcut::faster:
      send(faster(snapshot.timeline));
      break;
    case Shortcut::slower:
      send(slower(snapshot.timeline));
      break;
    case Shortcut::start:
      send(command::Seek{});
      break;
    case Shortcut::end:
      jump_to_now(snapshot, send);
      break;
    case Shortcut::reset_view:
      view_.camera = {};
      break;
    case Shortcut::trails:
      view_.layers.trails = !view_.layers.trails;
      break;
    case Shortcut::paths_ahead:
      view_.layers.paths_ahead = !view_.layers.paths_ahead;
      break;
    case Shortcut::other_tab:
      tab_ = tab_ == Tab::players ? Tab::tuning : Tab::players;
      break;
    case Shortcut::help:
      view_.help_open = !view_.help_open;
      break;
    case Shortcut::close_help:
      view_.help_open = false;
      break;
  }
}

void Workspace::tabs(Pane& pane) {
  const Rect row = pane.area().inset(10, 0);
  if (tab(pane, row.column(0, 2), icon::players, "Players", tab_ == Tab::players)) {
    tab_ = Tab::players;
  }
  if (tab(pane, row.column(1, 2), icon::sliders, "Tuning", tab_ == Tab::tuning)) {
    tab_ = Tab::tuning;
  }
}

}  // namespace rally
