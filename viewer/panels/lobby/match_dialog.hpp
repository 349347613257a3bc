// The dialog that starts a new match. It covers the window, and keeps its entries when it closes.
#pragma once

#include <functional>

#include "host/session/snapshot.hpp"
#include "serial_bridge/port.hpp"
#include "viewer/panels/lobby/match_form.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

struct Shell;

// Replaces the window's session, or throws with words for the user.
using Launcher = std::function<void(const SessionSpec&)>;

class MatchDialog {
 public:
  // `running` is none for a replay.
  MatchDialog(Launcher launch, std::optional<SessionSpec> running)
      : launch_(std::move(launch)), running_(std::move(running)) {}

  void open();
  void open_on_port(const std::string& port);
  // Throws as the board is read.
  void open_on_board(const std::string& file);
  void close() { open_ = false; }
  [[nodiscard]] bool is_open() const { return open_; }

  // True if it has launched a session.
  bool draw(Pane& pane, const Snapshot& snapshot, Shell& shell);

  [[nodiscard]] bool people_are_playing(const Snapshot& snapshot) const;

  // What the window runs, if something else than this dialog has launched that.
  void note_running(const SessionSpec& spec) { running_ = spec; }

  // Why the latest start failed; empty if it has not.
  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  bool start_row(Pane& pane, Rect row, const Snapshot& snapshot);
  bool question_row(Pane& pane, Rect row);
  bool start(bool ask_first);
  void find_ports();

  Launcher launch_;
  std::optional<SessionSpec> running_;
  std::optional<MatchForm> form_;  // made when it first opens, as that reads the boards
  std::vector<PortInfo> ports_;
  double ports_found_s_ = 0;
  std::string error_;
  bool open_ = false;
  bool asking_ = false;
};

}  // namespace rally
