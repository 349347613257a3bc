// What a window shows: one session or replay at a time, with its playback and its thread. It can
// be given another session while the window stays open.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/session/playback_thread.hpp"
#include "twin/lab/open_session.hpp"

namespace rally {

// A seed for bots alone is shown, and so is made short enough to be typed again.
constexpr std::uint64_t shortened_seed(std::uint64_t seed) {
  return 1 + seed % 100'000;
}

// In words, for a session on a port that does not know its board.
std::string why_no_board(const Session& session);

class SessionRunner {
 public:
  // With nothing open.
  SessionRunner();

  // Throws as `open_session` does.
  SessionRunner(const SessionSpec& spec, double speed);

  // Its recording must outlive the runner.
  explicit SessionRunner(std::unique_ptr<Playback> replay, std::string file = {});

  // Replaces the session; if it throws, the old one goes on. It waits a moment for a port's board
  // to accept the match. A twin that follows a twin keeps its world and its speed, and any other
  // runs at `twin_speed`. If the first session was recorded, each has a numbered file beside that.
  void launch(SessionSpec spec, double twin_speed);

  // The same for the doctor, without a match, and whether or not a board answers.
  void open_table(const SessionSpec& spec, double twin_speed);

  // Replaces the session by a recording; if it throws, the old one goes on.
  void open_replay(const std::string& file, double speed);

  // Leaves nothing open, and an empty snapshot.
  void close();
  [[nodiscard]] bool is_open() const { return thread_.has_value(); }

  // Of the recording so far, which goes on. `file` is replaced whole or not at all.
  void save_copy(const std::string& file);

  // Gives each match of a twin's loop a fresh session, so that a day of them takes no more memory
  // than one. Call it often.
  void keep_looping();

  void send(const Command& command);
  void set_onlookers(Onlookers onlookers);
  [[nodiscard]] std::shared_ptr<const Snapshot> latest() const;
  [[nodiscard]] std::shared_ptr<const Snapshot> present() const;
  // Of this session alone: it gives null once another has taken its place.
  [[nodiscard]] SnapshotAt snapshots_aside() {
    return thread_ ? thread_->snapshots_aside() : [](BoardTime) { return nullptr; };
  }

  // Of the latest session; none if there have only been replays.
  [[nodiscard]] const std::optional<SessionSpec>& spec() const { return spec_; }
  // Empty unless it shows a replay.
  [[nodiscard]] const std::string& replay_file() const { return replay_file_; }
  // Where the session is being recorded; empty if that has no name.
  [[nodiscard]] const std::string& record_file() const { return record_file_; }
  // Of the latest session that has been closed or replaced.
  [[nodiscard]] const std::optional<Summary>& last_summary() const { return last_summary_; }
  [[nodiscard]] bool relaunched() const { return sessions_ > 1; }

  // Of all its sessions together.
  [[nodiscard]] BoardTime board_time() const { return earlier_time_ + latest()->timeline.end; }

  // Hands over the last session, or null if none is open. Throws if that session has failed, or an
  // earlier recording could not be finished.
  std::unique_ptr<Session> finish();

 private:
  [[nodiscard]] bool holds_port_of(const SessionSpec& spec) const;
  void relaunch_on_own_port(const SessionSpec& spec);
  void replace(SessionSpec spec, double speed, bool awaits_board = true);
  void start(std::unique_ptr<Session> session, double speed);
  void stop();

  std::string first_record_file_;
  std::shared_ptr<Relay> first_relay_;  // for every session that brings none
  std::optional<SessionSpec> spec_;
  int sessions_ = 1;
  BoardTime earlier_time_{};
  std::string recording_failure_;
  std::shared_ptr<const Snapshot> last_;  // shown while there is no thread
  std::optional<Summary> last_summary_;
  std::string replay_file_;
  std::string record_file_;
  std::unique_ptr<Recording> recording_;  // that it has opened itself
  std::unique_ptr<Session> session_;
  std::unique_ptr<Playback> playback_;
  std::optional<PlaybackThread> thread_;
};

}  // namespace rally
