#include "viewer/panels/workspace.hpp"

#include <algorithm>

#include "viewer/panels/bench/robot_health.hpp"
#include "viewer/panels/desktop/splitter.hpp"
#include "viewer/panels/help_sheet.hpp"
#include "viewer/panels/icons.hpp"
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

Workspace::Workspace(const TuningStart& start, const LobbyStart& lobby, const Settings& settings,
                     WindowControl control)
    : shell_(settings),
      control_(std::move(control)),
      launch_(lobby.launch),
      shown_(start.shown ? Shown::tuning : Shown::match),
      view_{.camera = CameraRig({settings.camera}),
            .layers = settings.layers,
            .muted = settings.muted},
      lobby_(lobby),
      branch_(lobby.find_branch, lobby.launch),
      tuning_(start, shell_),
      editor_(
          shell_, [this] { show(Shown::editor); },
          [this, launch = lobby.launch](const SessionSpec& spec) {
            launch(spec);
            begin_anew();
          }) {}

bool Workspace::advance(const Snapshot& snapshot, const CommandSink& send, double seconds) {
  shell_.unsaved.note(UnsavedWork::Kind::match, lobby_.dialog().people_are_playing(snapshot)
                                                    ? "People are playing a match that is not over."
                                                    : "");
  play_.pass(seconds);
  doctor_.point_out(selected_tile(), snapshot, send);
  network_.advance(snapshot, send, shown_ == Shown::network && !shows_start() && !doctor_.is_open(),
                   seconds);
  plots_.advance(snapshot, send, shown_ == Shown::plots && !shows_start(), layers().heat, seconds);
  bool news = shell_.toasts.pass(seconds);
  news |= side_.advance(snapshot, send, shown_ == Shown::match && !covered(),
                        view_.layers.potential, seconds);
  view_.layers.strategy = side_.strategy().marks();
  news |= follow_tournament();
  news |= tuning_.advance(snapshot, send, shown_ == Shown::tuning && !shows_start(), seconds);
  news |= shows_board() && view_.camera.advance(snapshot, view_.camera.aspect(), seconds);
  return news;
}

bool Workspace::cares_about(const Snapshot& before, const Snapshot& now) const {
  return shows_board() || plots_.saving() || !same_robots(before, now) ||
         before.checkup != now.checkup;
}

void Workspace::frame(const Theme& theme, const Layout& whole, const InputFrame& input,
                      const Snapshot& snapshot, const CommandSink& send) {
  feed_mouse(input);
  feed_keys(input);
  scale_ = whole.scale;
  ImGui::NewFrame();
  // The layout is for what was shown before this frame's key.
  const bool presenting = view_.presenting;
  const bool keys_taken = ImGui::GetIO().WantTextInput || shell_.busy() || exporter_.is_open();
  take_keys(keys_taken ? InputFrame{} : input, snapshot, send);
  if (presenting) {
    presentation(theme, whole, snapshot);
  } else if (!lobby_.dialog().is_open()) {
    header(theme, whole, snapshot, send);
    panels(theme, whole, snapshot, send);
    splitters(theme, whole);
  } else if (lobby_.draw_dialog(theme, whole, snapshot, shell_)) {
    begin_anew();
  }
  if (view_.presenting && !presenting) {
    view_.help_open = false;
    shell_.toasts.tell("Esc leaves the presentation. F2 to F7 choose the camera.");
  }
  if (view_.help_open && !shell_.busy()) {
    Pane pane(theme, "help", whole.window());
    view_.help_open = !help_sheet(pane, key_groups_of(shown_, view_.programming));
  }
  plots_.draw_saving(theme, whole, snapshot);
  if (!presenting) {
    exporter_.draw(theme, whole, snapshot);
  }
  shell_.draw(theme, whole);
  shell_.settings.camera = view_.camera.choice().kind;
  shell_.settings.layers = view_.layers;
  shell_.settings.layers.strategy = nullptr;
  shell_.settings.muted = view_.muted;
  ImGui::Render();
}

void Workspace::header(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                       const CommandSink& send) {
  Pane pane(theme, "header", layout.header);
  auto [menu_row, rest, clicked] =
      header_start(pane, shows_start() || doctor_.is_open() ? std::nullopt : std::optional(shown_));
  if (clicked) {
    show(*clicked);
  }
  if (button(pane, menu_row.cut_left(30),
             {.name = "start",
              .icon = icon::home,
              .tip = "The start screen",
              .look = shows_start() && !shows_tournament() ? Look::selected : Look::flat})) {
    at_start_ && !at_tournament_ ? show(shown_) : show_start();
  }
  lobby_.header_buttons(pane, menu_row);
  if (const auto entry = menu_bar(theme, pane, menu_row, shown_, [&] { return menu(snapshot); })) {
    shell_.toasts.attempt(entry->run ? entry->run
                                     : [&] { perform(*entry->shortcut, snapshot, send); });
  }
  tournament_in_header(pane, rest);
  if (shows_start()) {
    return;
  }
  if (doctor_.is_open()) {
    rest.cut_left(21);
    source_title(pane, rest, snapshot);
    pane.text(rest, "Doctor", {Font::strong});
    return;
  }
  if (shown_ == Shown::editor) {
    editor_.header(pane, rest);
    return;
  }
  source_title(pane, rest, snapshot);
  if (shown_ == Shown::tuning) {
    tuning_.header(pane, rest, snapshot);
  } else {
    match_header(pane, rest, snapshot);
  }
}

void Workspace::panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                       const CommandSink& send) {
  view_.programming = false;
  if (shows_start()) {
    shows_tournament() ? tournament_screen(theme, layout) : start_screen(theme, layout, snapshot);
    return;
  }
  if (doctor_.is_open()) {
    doctor_page(theme, layout, snapshot, send);
    return;
  }
  switch (shown_) {
    case Shown::match:
      match_panels(theme, layout, snapshot, send);
      break;
    case Shown::plots:
      view_place_ = plots_.panels(theme, layout, snapshot, view_, send);
      break;
    case Shown::network:
      view_place_ = network_.panels(theme, layout, snapshot, view_, send);
      break;
    case Shown::tuning:
      if (shows_board()) {
        board_panels(theme, layout, snapshot, send);
      }
      tuning_.panels(theme, layout, snapshot, send);
      break;
    case Shown::editor:
      editor_.panels(theme, layout, snapshot);
      break;
  }
}

void Workspace::splitters(const Theme& theme, const Layout& layout) {
  if (covered() || shell_.busy() || view_.help_open) {
    return;
  }
  LayoutChoice& choice = shell_.settings.layout;
  side_splitter(theme, layout, view_.programming ? tray_place(layout).y : layout.sidebar.bottom(),
                choice);
  if (shows(TuningWorkspace::Page::bench)) {
    lower_splitter(theme, layout, TuningWorkspace::floor_place(layout), choice);
  } else if (shown_ == Shown::network && !network_.table_enlarged()) {
    lower_splitter(theme, layout, view_place_, choice);
  }
}

void Workspace::match_panels(const Theme& theme, const Layout& whole, const Snapshot& snapshot,
                             const CommandSink& send) {
  const Layout layout = referee_.is_open() ? whole : play_.panels(theme, whole, snapshot, send);
  view_.programming = layout.timeline.height == 0;
  board_panels(theme, layout, snapshot, send);
  if (referee_.is_open() || branch_.is_open()) {
    sheet(theme, layout, snapshot, send);
  } else {
    side_.draw(theme, layout, snapshot, send, shell_);
  }
}

void Workspace::sheet(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                      const CommandSink& send) {
  Pane pane(theme, "sheet", layout.side());
  if (referee_.is_open()) {
    referee_.draw(pane, snapshot, view_.clicked_field, send);
  } else if (branch_.draw(pane)) {
    begin_anew();
  }
}

void Workspace::begin_anew() {
  view_ = {
      .camera = CameraRig(view_.camera.choice()), .layers = view_.layers, .muted = view_.muted};
  show(Shown::match);
  lobby_.invite(false);
  side_ = {};
  plots_.begin_anew();
  network_ = {};
  doctor_.note_new_session();
  play_ = {};
  referee_ = {};
  branch_.close();
}

}  // namespace rally
