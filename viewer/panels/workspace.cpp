#include "viewer/panels/workspace.hpp"

#include <algorithm>

#include "viewer/panels/bench/robot_health.hpp"
#include "viewer/panels/hold_panel.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/log_panel.hpp"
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

void feed_keys(const InputFrame& input) {
  ImGuiIO& io = ImGui::GetIO();
  const EditKey edit_key = input.edit_key.value_or(EditKey{ImGuiKey_COUNT});
  for (int key = 0; key < ImGuiKey_COUNT; ++key) {
    io.KeyMap[key] = key;
    io.KeysDown[key] = key == edit_key.key;
    // The same key in two frames running is two presses.
    io.KeysDownDuration[key] = -1;
  }
  io.KeyCtrl = edit_key.control;
  io.KeyShift = edit_key.shift;
  io.AddInputCharacter(input.character);
}

}  // namespace

bool Workspace::advance(const Snapshot& snapshot, const CommandSink& send, double seconds) {
  play_.pass(seconds);
  network_.advance(snapshot, send, network_shown_, seconds);
  return tuning_.advance(snapshot, send, tuning_shown_, seconds);
}

bool Workspace::cares_about(const Snapshot& before, const Snapshot& now) const {
  return shows_board() || !same_robots(before, now);
}

void Workspace::frame(const Theme& theme, const Layout& whole, const InputFrame& input,
                      const Snapshot& snapshot, const CommandSink& send) {
  feed_mouse(input);
  feed_keys(input);
  ImGui::NewFrame();
  take_keys(ImGui::GetIO().WantTextInput ? InputFrame{} : input, snapshot, send);
  if (lobby_.dialog().is_open()) {
    dialog(theme, whole, snapshot);
    ImGui::Render();
    return;
  }
  {
    Pane pane(theme, "header", whole.header);
    header(pane, snapshot);
  }
  if (network_shown_) {
    view_.programming = false;
    view_place_ = network_.panels(theme, whole, snapshot, view_, send);
    ImGui::Render();
    return;
  }
  const Layout layout =
      tuning_shown_ || referee_.is_open() ? whole : play_.panels(theme, whole, snapshot, send);
  view_place_ = layout.view;
  view_.programming = layout.timeline.height == 0;
  if (shows_board()) {
    Pane pane(theme, "view", layout.view);
    // The banner would cover fields that the referee may want to click.
    const bool ruling = referee_.is_open() && !tuning_shown_ && snapshot.state.held;
    if (!view_.help_open && !ruling && (!tuning_shown_ || snapshot.state.held)) {
      hold_panel(pane, snapshot, send);
    }
    if (!view_.help_open && !tuning_shown_) {
      referee_.over_view(pane, snapshot, view_.camera, send);
      branch_.over_view(pane, snapshot, send);
    }
    lobby_.over_view(pane, snapshot, send);
    view_panel(pane, snapshot, view_, send);
  }
  if (shows_board() && !view_.programming) {
    Pane pane(theme, "timeline", layout.timeline);
    timeline_panel(pane, snapshot, send);
  }
  if (tuning_shown_) {
    tuning_.panels(theme, layout, snapshot, send);
  } else if (referee_.is_open() || branch_.is_open()) {
    sheet(theme, layout, snapshot, send);
  } else {
    side_panel(theme, layout, snapshot, send);
  }
  ImGui::Render();
}

void Workspace::take_keys(const InputFrame& input, const Snapshot& snapshot,
                          const CommandSink& send) {
  if (shown() != Shown::match || lobby_.dialog().is_open() || referee_.is_open()) {
    play_.put_away(snapshot, send);
  } else if (play_.begin_frame(input, snapshot, send)) {
    return;
  }
  if (input.shortcut) {
    perform(*input.shortcut, snapshot, send);
  }
}

void Workspace::dialog(const Theme& theme, const Layout& layout, const Snapshot& snapshot) {
  if (lobby_.draw_dialog(theme, layout, snapshot)) {
    begin_anew();
  }
}

void Workspace::begin_anew() {
  view_ = {.layers = view_.layers};
  tab_ = Tab::players;
  show(Shown::match);
  network_ = {};
  play_ = {};
  log_scroll_ = {};
  referee_ = {};
  branch_.close();
}

void Workspace::sheet(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                      const CommandSink& send) {
  Rect place = layout.tabs;
  place.height = layout.sidebar.bottom() - place.y;
  Pane pane(theme, "sheet", place);
  if (referee_.is_open()) {
    referee_.draw(pane, snapshot, view_.clicked_field, send);
  } else if (branch_.draw(pane)) {
    begin_anew();
  }
}

Shown Workspace::shown() const {
  if (network_shown_) {
    return Shown::network;
  }
  return tuning_shown_ ? Shown::tuning : Shown::match;
}

void Workspace::show(Shown workspace) {
  tuning_shown_ = workspace == Shown::tuning;
  network_shown_ = workspace == Shown::network;
}

void Workspace::header(Pane& pane, const Snapshot& snapshot) {
  Shown chosen = shown();
  Rect rest = header_start(pane, snapshot, chosen);
  show(chosen);
  lobby_.header_buttons(pane, rest, !tuning_shown_);
  if (tuning_shown_) {
    tuning_.header(pane, rest, snapshot);
  } else {
    match_header(pane, rest, snapshot);
  }
}

void Workspace::side_panel(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                           const CommandSink& send) {
  {
    Pane pane(theme, "tabs", layout.tabs);
    tabs(pane);
  }
  if (tab_ == Tab::players) {
    Pane pane(theme, "players", layout.sidebar, Pane::Scrolling::on);
    players_panel(pane, snapshot.state);
  } else if (tab_ == Tab::log) {
    Pane pane(theme, "log", layout.sidebar);
    log_panel(pane, snapshot, send, log_scroll_);
  } else {
    tuning_panel(theme, layout.sidebar, snapshot, send, tuned_seat_, typing_);
  }
}

void Workspace::perform(Shortcut shortcut, const Snapshot& snapshot, const CommandSink& send) {
  if (lobby_.perform(shortcut)) {
    return;
  }
  if (tuning_shown_ && shortcut != Shortcut::other_workspace && tuning_.perform(shortcut)) {
    return;
  }
  switch (shortcut) {
    case Shortcut::play:
      // Under the tray, nobody would see that it is paused.
      if (!view_.programming) {
        toggle_playing(snapshot, send);
      }
      break;
    case Shortcut::previous_register:
    case Shortcut::previous_move:
    case Shortcut::previous_round:
      send(step_back(snapshot, step_size_of(shortcut)));
      break;
    case Shortcut::next_register:
    case Shortcut::next_move:
    case Shortcut::next_round:
      send(step_on(snapshot, step_size_of(shortcut)));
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
      if (network_shown_) {
        network_.other_tab();
        break;
      }
      tab_ = tab_ == Tab::tuning ? Tab::players : static_cast<Tab>(static_cast<int>(tab_) + 1);
      break;
    case Shortcut::help:
      view_.help_open = !view_.help_open;
      break;
    case Shortcut::close_help:
      view_.help_open = false;
      referee_.close();
      branch_.close();
      break;
    case Shortcut::other_workspace:
      show(network_shown_ ? Shown::match : static_cast<Shown>(static_cast<int>(shown()) + 1));
      break;
    case Shortcut::new_match:
    case Shortcut::undo:
    case Shortcut::redo:
    case Shortcut::confirm:
      break;
  }
}

void Workspace::tabs(Pane& pane) {
  const Rect row = pane.area().inset(10, 0);
  if (tab(pane, row.column(0, 3), icon::players, "Players", tab_ == Tab::players)) {
    tab_ = Tab::players;
  }
  if (tab(pane, row.column(1, 3), icon::trail, "Log", tab_ == Tab::log)) {
    tab_ = Tab::log;
  }
  if (tab(pane, row.column(2, 3), icon::sliders, "Tuning", tab_ == Tab::tuning)) {
    tab_ = Tab::tuning;
  }
}

}  // namespace rally
