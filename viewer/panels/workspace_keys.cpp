// Where the keys go: to a dialog, a player's hand, the workspace, the window, the view or the time.
#include "viewer/panels/playback.hpp"
#include "viewer/panels/workspace.hpp"

namespace rally {

void Workspace::take_keys(InputFrame input, const Snapshot& snapshot, const CommandSink& send) {
  if (!input.key.empty()) {
    input.shortcut = shortcut_for(input.key, shown_, input.repeated);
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
  if (perform_on_window(shortcut) || perform_in_workspace(shortcut) || perform_on_view(shortcut)) {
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
  } else if (lobby_.perform(shortcut)) {
    view_.help_open = false;
  } else if (shortcut == Shortcut::other_workspace) {
    shown_ = static_cast<Shown>((static_cast<int>(shown_) + 1) % workspace_names.size());
  } else if (workspace >= 0 && workspace < std::ssize(workspace_names)) {
    shown_ = static_cast<Shown>(workspace);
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

bool Workspace::perform_on_view(Shortcut shortcut) {
  switch (shortcut) {
    case Shortcut::reset_view:
      view_.camera = {};
      return true;
    case Shortcut::trails:
      view_.layers.trails = !view_.layers.trails;
      return true;
    case Shortcut::paths_ahead:
      view_.layers.paths_ahead = !view_.layers.paths_ahead;
      return true;
    default:
      return false;
  }
}

}  // namespace rally
