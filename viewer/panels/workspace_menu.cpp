// The entries of the menu, in their order.
#include "viewer/panels/workspace.hpp"

namespace rally {

MenuEntries Workspace::menu(const Snapshot& snapshot, const CommandSink& send) {
  MenuEntries entries;
  file_menu(entries, snapshot, send);
  view_menu(entries, snapshot, send);
  entries.push_back({Menu::help, "Keys and mouse", Shortcut::help});
  return entries;
}

void Workspace::file_menu(MenuEntries& entries, [[maybe_unused]] const Snapshot& snapshot,
                          [[maybe_unused]] const CommandSink& send) {
  entries.push_back({Menu::file, "New match…", Shortcut::new_match});
  editor_.add_to_menu(entries, snapshot, shown_ == Shown::editor);
  entries.push_back({Menu::file});
  plots_.file_menu(entries);
  entries.push_back({Menu::file});
  entries.push_back({Menu::file, "Quit", Shortcut::quit});
}

void Workspace::view_menu(MenuEntries& entries, [[maybe_unused]] const Snapshot& snapshot,
                          [[maybe_unused]] const CommandSink& send) {
  for (int number = 0; number < std::ssize(workspace_names); ++number) {
    entries.push_back(
        {.menu = Menu::view,
         .label = workspace_names[number],
         .shortcut = static_cast<Shortcut>(static_cast<int>(Shortcut::show_match) + number),
         .checked = shown_ == static_cast<Shown>(number)});
  }
  entries.push_back({Menu::view});
  picture_.add_to(entries);
  entries.push_back({Menu::view, "Reset the view", Shortcut::reset_view});
}

}  // namespace rally
