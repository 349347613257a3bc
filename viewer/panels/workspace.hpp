// All the panels together, and the little that they remember. It needs no window and no OpenGL.
#pragma once

#include <optional>

#include "host/session/snapshot.hpp"
#include "viewer/panels/bench/tuning_workspace.hpp"
#include "viewer/panels/header_panel.hpp"
#include "viewer/panels/input_queue.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/lobby/lobby.hpp"
#include "viewer/panels/log_scroll.hpp"
#include "viewer/panels/network/network_workspace.hpp"
#include "viewer/panels/play/play_screen.hpp"
#include "viewer/panels/referee/referee_panel.hpp"
#include "viewer/panels/shortcuts.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/view_panel.hpp"

namespace rally {

class Workspace {
 public:
  explicit Workspace(const TuningStart& start = {}, const LobbyStart& lobby = {})
      : lobby_(lobby),
        branch_(lobby.find_branch, lobby.launch),
        tuning_(start),
        tuning_shown_(start.shown) {}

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
    return network_shown_ ? Layers{.trails = false, .paths_ahead = false} : view_.layers;
  }
  // Where the latest frame left room for the 3D view.
  [[nodiscard]] const Rect& view_place() const { return view_place_; }
  [[nodiscard]] const PlayDesk& desk() const { return play_.desk(); }
  // For the 3D view; null unless a player's own cards are on the screen.
  [[nodiscard]] const ProgramPreview* preview() const {
    return shown() != Shown::match || referee_.is_open() ? nullptr : desk().preview();
  }
  [[nodiscard]] const TuningWorkspace& tuning() const { return tuning_; }
  Lobby& lobby() { return lobby_; }
  [[nodiscard]] bool shows(TuningWorkspace::Page page) const {
    return !lobby_.dialog().is_open() && tuning_shown_ && tuning_.page() == page;
  }
  [[nodiscard]] bool shows_board() const {
    return (!lobby_.dialog().is_open() && !tuning_shown_) || shows(TuningWorkspace::Page::fix);
  }

 private:
  enum class Tab { players, log, tuning };

  void take_keys(const InputFrame& input, const Snapshot& snapshot, const CommandSink& send);
  void perform(Shortcut shortcut, const Snapshot& snapshot, const CommandSink& send);
  void dialog(const Theme& theme, const Layout& layout, const Snapshot& snapshot);
  void begin_anew();
  void sheet(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
             const CommandSink& send);
  [[nodiscard]] Shown shown() const;
  void show(Shown workspace);
  void header(Pane& pane, const Snapshot& snapshot);
  void side_panel(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                  const CommandSink& send);
  void tabs(Pane& pane);

  ViewSettings view_;
  Rect view_place_;
  PlayScreen play_;
  Tab tab_ = Tab::players;
  LogScroll log_scroll_;
  std::optional<Seat> tuned_seat_;
  Typing typing_;
  Lobby lobby_;
  RefereePanel referee_;
  BranchPanel branch_;
  TuningWorkspace tuning_;
  bool tuning_shown_;
  NetworkWorkspace network_;
  bool network_shown_ = false;
};

}  // namespace rally
