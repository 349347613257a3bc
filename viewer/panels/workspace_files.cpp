// What opens, saves and closes things in the window, from the start screen, the menu or a drop.
#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "viewer/panels/desktop/file_kinds.hpp"
#include "viewer/panels/workspace.hpp"

namespace rally {

void Workspace::replace_session(const char* action, const std::function<void()>& replace) {
  shell_.unsaved.guard({UnsavedWork::Kind::match}, action, [this, replace] {
    replace();
    lobby_.dialog().close();
    begin_anew();
  });
}

void Workspace::launch(const SessionSpec& spec, bool demo) {
  shell_.unsaved.guard({UnsavedWork::Kind::match}, "Start", [this, spec, demo] {
    launch_(spec);
    lobby_.dialog().note_running(spec);
    begin_anew();
    lobby_.invite(demo);
  });
}

void Workspace::choose_file() {
  shell_.files.ask({.title = "Open a file", .filters = filters_for_any()},
                   [this](const std::string& file) { open_file(file); });
}

void Workspace::open_file(const std::string& file) {
  switch (kind_of_file(file)) {
    case FileKind::recording:
      replace_session("Open", [this, file] {
        control_.open_replay(file);
        shell_.note_recent(file);
      });
      break;
    case FileKind::board:
      if (shows_editor()) {
        editor_.open(file);
      } else {
        lobby_.dialog().open_on_board(file);
        shell_.note_recent(file);
      }
      break;
    case FileKind::tuning:
      tuning_.open(file);
      lobby_.dialog().close();
      show(Shown::tuning);
      break;
    case FileKind::results:
      open_tournament({file});
      break;
  }
}

void Workspace::drop(std::span<const std::string> files) {
  shell_.files.close();
  shell_.unsaved.cancel();
  const auto is_shard = [](const std::string& file) {
    return kind_by_name(file) == FileKind::results;
  };
  if (files.size() > 1 && std::ranges::all_of(files, is_shard)) {
    shell_.toasts.attempt([&] { open_tournament({files.begin(), files.end()}); });
  } else if (files.size() > 1) {
    shell_.toasts.warn("drop one file at a time");
  } else if (!files.empty()) {
    shell_.toasts.attempt([&] { open_file(files.front()); });
  }
}

void Workspace::save_recording() {
  shell_.files.ask({FileRequest::Purpose::save,
                    "Save a copy of the recording",
                    {filter_for(FileKind::recording)},
                    fmt::format("match-{:%Y%m%d-%H%M%S}.mcap", fmt::localtime(std::time(nullptr)))},
                   [this](const std::string& file) {
                     control_.save_recording(file);
                     shell_.note_recent(file);
                     shell_.toasts.tell("Saved the recording so far as " + abbreviated(file));
                   });
}

void Workspace::close_session() {
  if (shows_tournament()) {
    tournament_.reset();
    show(shown_);
  } else if (control_.has_session()) {
    replace_session("Close", control_.close_session);
  } else {
    show_start();
  }
}

void Workspace::ask_to_quit() {
  using enum UnsavedWork::Kind;
  shell_.unsaved.note(
      video, exporter_.working() ? "A video is being exported, and would be cut short." : "");
  shell_.unsaved.guard({board, tuning, match, video}, "Quit", [this] { has_quit_ = true; });
}

}  // namespace rally
