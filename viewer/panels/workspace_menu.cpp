// The entries of the menu, in their order.
#include "viewer/panels/desktop/file_kinds.hpp"
#include "viewer/panels/view/camera_menu.hpp"
#include "viewer/panels/workspace.hpp"

namespace rally {

MenuEntries Workspace::menu(const Snapshot& snapshot) {
  MenuEntries entries;
  file_menu(entries, snapshot);
  view_menu(entries, snapshot);
  entries.push_back({Menu::help, "Keys and mouse", Shortcut::help});
  entries.push_back({Menu::help, "Doctor: test and set up a board", {}, [this] { show_doctor(); }});
  return entries;
}

void Workspace::file_menu(MenuEntries& entries, const Snapshot& snapshot) {
  entries.push_back({Menu::file, "New match…", Shortcut::new_match});
  entries.push_back({Menu::file, "Open…", Shortcut::open_file});
  for (const std::string& file : recent_files(shell_.settings.recent_files, most_recent_files)) {
    entries.push_back({.label = abbreviated(file),
                       .run = [this, file] { open_file(file); },
                       .submenu = "Open recent"});
  }
  entries.push_back({Menu::file, "Start screen", {}, [this] { show_start(); }});
  entries.push_back(
      {Menu::file, "Open a tournament's results…", {}, [this] {
         shell_.files.ask(
             {.title = "Open a tournament's results", .filters = {filter_for(FileKind::results)}},
             [this](const std::string& file) { open_tournament({file}); });
       }});
  entries.push_back({Menu::file});
  editor_.add_to_menu(entries, snapshot, shown_ == Shown::editor);
  entries.push_back({Menu::file});
  const bool saves_recording = shown_ != Shown::tuning && shown_ != Shown::editor;
  entries.push_back({Menu::file, "Save a copy of the recording…",
                     saves_recording ? std::optional(Shortcut::save_file) : std::nullopt,
                     [this] { save_recording(); }, control_.has_session()});
  if (shown_ == Shown::tuning) {
    entries.push_back({Menu::file, "Save the bench's values…", Shortcut::save_file});
  }
  export_entries(entries, snapshot);
  plots_.file_menu(entries, snapshot);
  entries.push_back({Menu::file});
  entries.push_back({Menu::file,
                     shows_tournament() ? "Close the results" : "Close the match or replay",
                     Shortcut::close_file,
                     {},
                     control_.has_session() || shows_tournament()});
  entries.push_back({Menu::file, "Quit", Shortcut::quit});
}

void Workspace::view_menu(MenuEntries& entries, const Snapshot& snapshot) {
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
  camera_entries(entries, snapshot);
  entries.push_back(
      {.menu = Menu::view, .label = "Sound", .shortcut = Shortcut::mute, .checked = !view_.muted});
  entries.push_back({Menu::view});
  size_menu(entries);
}

void Workspace::size_menu(MenuEntries& entries) {
  LayoutChoice& choice = shell_.settings.layout;
  entries.push_back({.menu = Menu::view,
                     .label = "Automatic",
                     .shortcut = Shortcut::monitor_scale,
                     .checked = choice.scale_percent == 0,
                     .submenu = "Size"});
  for (int percent = 100; percent <= max_scale_percent; percent += 25) {
    entries.push_back({.menu = Menu::view,
                       .label = std::to_string(percent) + " %",
                       .run = [this, percent] { choose_scale(percent); },
                       .checked = choice.scale_percent == percent,
                       .submenu = "Size"});
  }
  entries.push_back({Menu::view, "Larger", Shortcut::larger});
  entries.push_back({Menu::view, "Smaller", Shortcut::smaller});
  entries.push_back({Menu::view, "Reset the panels", {}, [&choice] {
                       choice = {.scale_percent = choice.scale_percent};
                     }});
}

void Workspace::camera_entries(MenuEntries& entries, const Snapshot& snapshot) {
  for (const CameraName& name : camera_names) {
    entries.push_back({.menu = Menu::view,
                       .label = name.label,
                       .shortcut = shortcut_of(name.kind),
                       .enabled = shows_board() && snapshot.state.board,
                       .checked = view_.camera.choice().kind == name.kind,
                       .submenu = "Camera"});
  }
  entries.push_back({Menu::view, "Presentation", Shortcut::present});
}

void Workspace::export_entries(MenuEntries& entries, const Snapshot& snapshot) {
  for (const bool video : {true, false}) {
    entries.push_back(
        {.menu = Menu::file,
         .label = video ? "Export a video…" : "Export a picture…",
         .run = [this,
                 video] { exporter_.open(video, view_.camera, view_.layers, picture().style()); },
         .enabled = snapshot.state.board && !exporter_.working()});
  }
}

}  // namespace rally
