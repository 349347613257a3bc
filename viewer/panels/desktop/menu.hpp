// The menu in the header, drawn from a plain list of entries.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "viewer/panels/pane.hpp"
#include "viewer/panels/shortcuts.hpp"

namespace rally {

enum class Menu { file, view, help };

struct MenuEntry {
  Menu menu = Menu::file;
  std::string label;  // empty for a rule between groups
  std::optional<Shortcut>
      shortcut;               // whose key is shown, and which is performed unless it can `run`
  std::function<void()> run;  // what it throws is shown to the user
  bool enabled = true;
  bool checked = false;
  const char* submenu = nullptr;  // neighbours with the same name fold out from one line
};

using MenuEntries = std::vector<MenuEntry>;

// Takes its room from the left of `row`, and asks for the entries only while it is open. Returns
// the entry that was clicked.
std::optional<MenuEntry> menu_bar(const Theme& theme, Pane& pane, Rect& row, Shown shown,
                                  const std::function<MenuEntries()>& entries);

}  // namespace rally
