#include "viewer/panels/desktop/shell.hpp"

#include <algorithm>

namespace rally {

void Shell::note_recent(const std::string& file) {
  std::error_code no_working_folder;
  const std::string whole = std::filesystem::absolute(file, no_working_folder).lexically_normal();
  std::vector<std::string>& recent = settings.recent_files;
  std::erase(recent, whole);
  recent.insert(recent.begin(), whole);
  recent.resize(std::min(recent.size(), most_recent_files));
}

void Shell::draw(const Theme& theme, const Layout& layout) {
  if (unsaved.asking()) {
    Pane pane(theme, "unsaved work", layout.window());
    if (const auto answer = unsaved.draw(pane)) {
      toasts.attempt(answer);
    }
  } else if (files.is_open()) {
    Pane pane(theme, "file dialog", layout.window());
    files.draw(pane);
    return;  // a message would cover it
  }
  toasts.draw(theme, layout);
}

}  // namespace rally
