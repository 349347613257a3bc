// What every workspace may use of the window round it: the settings, the file dialog, the prompt
// before work is lost, and messages.
#pragma once

#include "viewer/panels/desktop/file_dialog.hpp"
#include "viewer/panels/desktop/settings.hpp"
#include "viewer/panels/desktop/toasts.hpp"
#include "viewer/panels/desktop/unsaved_work.hpp"

namespace rally {

struct Shell {
  explicit Shell(Settings remembered = {}) : settings(std::move(remembered)) {}
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  // A dialog lies over the window, and has the keyboard and the mouse.
  [[nodiscard]] bool busy() const { return files.is_open() || unsaved.asking(); }

  // Puts a file that was opened or saved at the top of the recent ones.
  void note_recent(const std::string& file);

  // After all other panes.
  void draw(const Theme& theme, const Layout& layout);

  Settings settings;
  FileDialog files{settings.last_folder};
  UnsavedWork unsaved;
  Toasts toasts;
};

}  // namespace rally
