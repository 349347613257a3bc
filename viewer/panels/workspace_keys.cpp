// Where the keys go: to a dialog, a player's hand, the workspace, the window, the view or the time.
#include <fmt/core.h>

#include <cctype>
#include <cmath>

#include "viewer/panels/playback.hpp"
#include "viewer/panels/view/camera_menu.hpp"
#include "viewer/panels/workspace.hpp"

namespace rally {

void Workspace::take_keys(InputFrame input, const Snapshot& snapshot, const CommandSink& send) {
  if (!input.key.empty() && !(input.key == "W" && flies())) {
    input.shortcut =
        shortcut_for(input.key, view_.presenting ? Shown::match : shown_, input.repeated);
  }
  // So that a hand can be played on a Greek keyboard, and without Shift on a French one.
  if (input.character != 0 && input.key.size() == 1 && std::isalnum(input.key.front()) != 0) {
    input.character = std::tolower(input.key.front());
  }
  if (shown_ != Shown::match || covered() || referee_.is_open()) {
    play_.put_away(snapshot, send);
  } else if (play_.begin_frame(input, snapshot, send)) {
    return;
  }
  if (input.shortcut) {
    shell_.toasts.attempt([&] { perform(*input.shortcut, snapshot, send); });
  }
}

void Workspace::perform(Shortcut shortcut, const Snapshot& snapshot, const CommandSink& send) {
  if (view_.presenting) {
    perform_in_presentation(shortcut, snapshot, send);
    return;
  }
  if (shortcut == Shortcut::mute) {
    perform_on_view(shortcut, snapshot);
    return;
  }
  if (perform_on_window(shortcut) || perform_on_files(shortcut) || perform_in_workspace(shortcut) ||
      perform_on_view(shortcut, snapshot)) {
    return;
  }
  // Under the tray, nobody would see that it is paused.
  if (shortcut != Shortcut::play || !view_.programming) {
    perform_on_timeline(shortcut, snapshot, send);
  }
}

bool Workspace::perform_on_window(Shortcut shortcut) {
  const int workspace = static_cast<int>(shortcut) - static_cast<int>(Shortcut::show_match);
  if (shortcut == Shortcut::quit) {
    ask_to_quit();
  } else if (shortcut == Shortcut::help || (shortcut == Shortcut::close_help && view_.help_open)) {
    view_.help_open = !view_.help_open;
  } else if (shortcut == Shortcut::larger || shortcut == Shortcut::smaller) {
    const auto percent = static_cast<int>(std::round(scale_ * 4)) * 25;
    choose_scale(
        std::clamp(percent + (shortcut == Shortcut::larger ? 25 : -25), 100, max_scale_percent));
  } else if (shortcut == Shortcut::monitor_scale) {
    shell_.settings.layout.scale_percent = 0;
  } else if (lobby_.perform(shortcut)) {
    view_.help_open = false;
  } else if (shortcut == Shortcut::present) {
    view_.presenting = true;
  } else if (shortcut == Shortcut::other_workspace) {
    show(static_cast<Shown>((static_cast<int>(shown_) + 1) % workspace_names.size()));
  } else if (workspace >= 0 && workspace < std::ssize(workspace_names)) {
    show(static_cast<Shown>(workspace));
  } else {
    return false;
  }
  return true;
}

void Workspace::choose_scale(int percent) {
  const auto most = static_cast<int>(100 * control_.make_room(percent / 100.0F));
  shell_.settings.layout.scale_percent = std::min(percent, most);
  shell_.toasts.tell(most < percent ? fmt::format("This screen has room for {} % at most", most)
                                    : fmt::format("Size {} %", percent));
}

// The start screen and the doctor's page keep all other keys from the workspace behind them.
bool Workspace::perform_on_files(Shortcut shortcut) {
  if (shortcut == Shortcut::open_file && !shows_editor()) {
    choose_file();
  } else if (shortcut == Shortcut::close_file) {
    close_session();
  } else if (shows_start()) {
    at_start_ = at_start_ && shortcut != Shortcut::close_help;
  } else if (doctor_.is_open()) {
    if (shortcut == Shortcut::close_help && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
      doctor_.close();
    }
  } else if (shortcut == Shortcut::save_file && shown_ == Shown::tuning) {
    tuning_.save();
  } else if (shortcut == Shortcut::save_file && shown_ != Shown::editor) {
    save_recording();
  } else {
    return false;
  }
  return true;
}

bool Workspace::perform_in_workspace(Shortcut shortcut) {
  switch (shown_) {
    case Shown::match:
      if (shortcut == Shortcut::other_tab) {
        side_.other_tab();
      } else if (shortcut == Shortcut::close_help) {
        referee_.close();
        branch_.close();
      }
      return false;
    case Shown::plots:
      if (shortcut == Shortcut::other_tab) {
        plots_.other_tab();
      }
      return false;
    case Shown::network:
      if (shortcut == Shortcut::other_tab) {
        network_.other_tab();
      }
      return false;
    case Shown::tuning:
      return tuning_.perform(shortcut);
    case Shown::editor:
      editor_.perform(shortcut);
      return true;
  }
  return false;
}

void Workspace::perform_in_presentation(Shortcut shortcut, const Snapshot& snapshot,
                                        const CommandSink& send) {
  if (shortcut == Shortcut::present || shortcut == Shortcut::close_help) {
    view_.presenting = false;
  } else if (shortcut == Shortcut::quit) {
    ask_to_quit();
  } else if (!perform_on_view(shortcut, snapshot)) {
    perform_on_timeline(shortcut, snapshot, send);
  }
}

bool Workspace::perform_on_view(Shortcut shortcut, const Snapshot& snapshot) {
  switch (shortcut) {
    case Shortcut::mute:
      view_.muted = !view_.muted;
      shell_.toasts.tell(view_.muted ? "Sound off" : "Sound on");
      return true;
    case Shortcut::trails:
      view_.layers.trails = !view_.layers.trails;
      return true;
    case Shortcut::paths_ahead:
      view_.layers.paths_ahead = !view_.layers.paths_ahead;
      return true;
    case Shortcut::close_help:
      view_.picked = {};
      view_.cameras_open = view_.layers_open = false;
      return true;
    default:
      return perform_camera_key(shortcut, snapshot.state, view_.camera);
  }
}

bool Workspace::flies() const {
  return view_.camera.choice().kind == CameraKind::free && shows_board() && !view_.programming &&
         !shell_.busy() && !exporter_.is_open() && !ImGui::GetIO().WantTextInput;
}

}  // namespace rally
