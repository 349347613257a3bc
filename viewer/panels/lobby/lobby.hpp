// What comes before and after a match: the new-match dialog, the demo's invitation, the result,
// and the choice of a spectator window.
#pragma once

#include <utility>

#include "viewer/panels/layout.hpp"
#include "viewer/panels/lobby/agents_card.hpp"
#include "viewer/panels/lobby/match_dialog.hpp"
#include "viewer/panels/lobby/spectator_choice.hpp"
#include "viewer/panels/referee/branch_panel.hpp"
#include "viewer/panels/shortcuts.hpp"

namespace rally {

struct LobbyStart {
  Launcher launch;
  MonitorNames monitors;
  std::optional<SessionSpec> running;  // none for a replay
  bool demo = false;
  SpectatorChoice spectator;
  BranchFinder find_branch;  // only for a replay
};

class Lobby {
 public:
  explicit Lobby(const LobbyStart& start)
      : dialog_(start.launch, start.running),
        monitors_(start.monitors),
        spectator_(start.spectator),
        invites_(start.demo) {}

  // False if the shortcut is for the other panels.
  bool perform(Shortcut shortcut);

  // They take their room from the right of `rest`.
  void header_buttons(Pane& pane, Rect& rest);

  // Before the view's own panel, so that it has the mouse first.
  void over_view(Pane& pane, const Snapshot& snapshot, const CommandSink& send);

  [[nodiscard]] bool shows_result(const Snapshot& snapshot) const;

  // True once, after the user has asked for it beside the result.
  bool take_summary_request() { return std::exchange(summary_requested_, false); }

  // In place of all other panels while it is open. True if it has launched a session.
  bool draw_dialog(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                   Shell& shell);

  [[nodiscard]] const MatchDialog& dialog() const { return dialog_; }
  MatchDialog& dialog() { return dialog_; }
  // Whether the window shows the demo, and so invites the user to play.
  void invite(bool invites) { invites_ = invites; }
  SpectatorChoice& spectator() { return spectator_; }

 private:
  void spectator_menu(Pane& pane, const Rect& rect);
  void result(Pane& pane, const Snapshot& snapshot, const CommandSink& send);

  MatchDialog dialog_;
  AgentsCard agents_;
  MonitorNames monitors_;
  SpectatorChoice spectator_;
  bool invites_;
  bool result_folded_ = false;
  bool summary_requested_ = false;
};

}  // namespace rally
