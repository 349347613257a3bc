// All the panels together, and the little that they remember. It needs no window and no OpenGL.
#pragma once

#include <optional>
#include <span>

#include "host/session/snapshot.hpp"
#include "viewer/panels/bench/tuning_workspace.hpp"
#include "viewer/panels/desktop/menu.hpp"
#include "viewer/panels/desktop/shell.hpp"
#include "viewer/panels/desktop/start_screen.hpp"
#include "viewer/panels/desktop/window_control.hpp"
#include "viewer/panels/doctor/doctor_page.hpp"
#include "viewer/panels/editor/editor_workspace.hpp"
#include "viewer/panels/header_panel.hpp"
#include "viewer/panels/input_queue.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/lobby/lobby.hpp"
#include "viewer/panels/network/network_workspace.hpp"
#include "viewer/panels/picture_desk.hpp"
#include "viewer/panels/play/play_screen.hpp"
#include "viewer/panels/plots/plots_workspace.hpp"
#include "viewer/panels/referee/referee_panel.hpp"
#include "viewer/panels/shortcuts.hpp"
#include "viewer/panels/side_panel.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/video/exporter.hpp"
#include "viewer/panels/view_panel.hpp"

namespace rally {

class TournamentDesk;

class Workspace {
 public:
  explicit Workspace(const TuningStart& start = {}, const LobbyStart& lobby = {},
                     const Settings& settings = {}, WindowControl control = {});

  // Between frames, and while the window rests: sends what is due, and takes in the results of the
  // work in the background. True if there is something new to draw.
  bool advance(const Snapshot& snapshot, const CommandSink& send, double seconds);

  // Whether a new snapshot needs a frame. An idle twin's clock alone does not, while tuning.
  [[nodiscard]] bool cares_about(const Snapshot& before, const Snapshot& now) const;

  // Runs one whole frame of Dear ImGui, whose draw data is then ready.
  void frame(const Theme& theme, const Layout& whole, const InputFrame& input,
             const Snapshot& snapshot, const CommandSink& send);

  [[nodiscard]] const ViewSettings& view() const { return view_; }
  [[nodiscard]] Layers layers() const {
    return shown_ == Shown::network && !view_.presenting
               ? Layers{.trails = false, .paths_ahead = false}
               : view_.layers;
  }
  // Where the latest frame left room for the 3D view.
  [[nodiscard]] const Rect& view_place() const { return view_place_; }
  [[nodiscard]] const PlayDesk& desk() const { return play_.desk(); }
  // For the 3D view; null unless a player's own cards are on the screen.
  [[nodiscard]] const ProgramPreview* preview() const {
    return shown_ != Shown::match || covered() || referee_.is_open() ? nullptr : desk().preview();
  }
  [[nodiscard]] const TuningWorkspace& tuning() const { return tuning_; }
  EditorWorkspace& editor() { return editor_; }
  [[nodiscard]] bool shows_editor() const { return !covered() && shown_ == Shown::editor; }
  PictureDesk& picture() { return picture_; }
  [[nodiscard]] const PlotsWorkspace& plots() const { return plots_; }
  Lobby& lobby() { return lobby_; }
  Shell& shell() { return shell_; }
  Exporter& exporter() { return exporter_; }
  // The keys that are held; see `CameraRig::fly`.
  void fly(glm::vec3 way) { view_.camera.fly(flies() ? way : glm::vec3()); }
  [[nodiscard]] Shown shown() const { return shown_; }
  void show(Shown workspace);
  void show_start();
  [[nodiscard]] bool shows_start() const;
  // Of the two pages that `shows_start` stands for.
  [[nodiscard]] bool shows_tournament() const { return at_tournament_ && shows_start(); }
  [[nodiscard]] bool shows(TuningWorkspace::Page page) const {
    return !covered() && shown_ == Shown::tuning && tuning_.page() == page;
  }
  [[nodiscard]] bool shows_board() const {
    return view_.presenting ||
           (!covered() &&
            (shown_ == Shown::match || shown_ == Shown::plots || shown_ == Shown::network)) ||
           shows(TuningWorkspace::Page::fix);
  }

  // A recording, a board, parameters, a world or results. Throws with words for the user, and then
  // leaves all as it was.
  void open_file(const std::string& file);
  void open_tournament(const std::vector<std::string>& files);
  void drop(std::span<const std::string> files);

  // Asks first if work would be lost.
  void ask_to_quit();
  [[nodiscard]] bool has_quit() const { return has_quit_; }

  MenuEntries menu(const Snapshot& snapshot);

 private:
  // Something takes the place of the workspace.
  [[nodiscard]] bool covered() const {
    return lobby_.dialog().is_open() || shows_start() || doctor_.is_open() || view_.presenting;
  }

  void start_screen(const Theme& theme, const Layout& layout, const Snapshot& snapshot);
  void show_doctor();
  void doctor_page(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                   const CommandSink& send);
  [[nodiscard]] std::optional<TilePoint> selected_tile() const;
  void grant(const StartWish& wish);
  void launch(const SessionSpec& spec, bool demo);
  void replace_session(const char* action, const std::function<void()>& replace);
  void choose_file();
  void save_recording();
  void close_session();
  void choose_scale(int percent);
  void splitters(const Theme& theme, const Layout& layout);

  void show_tournament();
  bool follow_tournament();
  void tournament_in_header(Pane& pane, Rect& rest);
  void tournament_screen(const Theme& theme, const Layout& layout);

  void take_keys(InputFrame input, const Snapshot& snapshot, const CommandSink& send);
  void perform(Shortcut shortcut, const Snapshot& snapshot, const CommandSink& send);
  // Each is false if the shortcut is not one of its own.
  bool perform_on_window(Shortcut shortcut);
  bool perform_on_files(Shortcut shortcut);
  bool perform_in_workspace(Shortcut shortcut);
  bool perform_on_view(Shortcut shortcut, const Snapshot& snapshot);
  void perform_in_presentation(Shortcut shortcut, const Snapshot& snapshot,
                               const CommandSink& send);
  // The letter keys are the free camera's.
  [[nodiscard]] bool flies() const;

  void file_menu(MenuEntries& entries, const Snapshot& snapshot);
  void size_menu(MenuEntries& entries);
  void view_menu(MenuEntries& entries, const Snapshot& snapshot);
  void camera_entries(MenuEntries& entries, const Snapshot& snapshot);
  void export_entries(MenuEntries& entries, const Snapshot& snapshot);

  void header(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
              const CommandSink& send);
  void panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
              const CommandSink& send);
  void match_panels(const Theme& theme, const Layout& whole, const Snapshot& snapshot,
                    const CommandSink& send);
  void board_panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                    const CommandSink& send);
  void view_bar(Pane& bar, const Snapshot& snapshot, const CommandSink& send);
  void presentation(const Theme& theme, const Layout& layout, const Snapshot& snapshot);
  void sheet(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
             const CommandSink& send);
  void begin_anew();

  Shell shell_;
  WindowControl control_;
  Launcher launch_;
  StartScreen start_;
  DoctorPage doctor_;
  Shown shown_;
  bool at_start_ = false;
  bool at_tournament_ = false;
  std::shared_ptr<TournamentDesk> tournament_;  // null until results are opened
  float scale_ = 1;                             // of the latest frame
  bool has_quit_ = false;

  ViewSettings view_;
  PictureDesk picture_{shell_};
  Rect view_place_;
  Exporter exporter_{shell_};
  PlayScreen play_;
  SidePanel side_;
  Lobby lobby_;
  RefereePanel referee_;
  BranchPanel branch_;

  PlotsWorkspace plots_{shell_};

  NetworkWorkspace network_;

  TuningWorkspace tuning_;

  EditorWorkspace editor_;
};

}  // namespace rally
