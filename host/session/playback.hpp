// The cursor on the timeline of a session or a recording. It takes commands and the passing of
// time, and makes snapshots. A twin runs only as far as the cursor needs.
#pragma once

#include <memory>
#include <string>

#include "host/measure/gatherer.hpp"
#include "host/recording/message_finder.hpp"
#include "host/recording/reasoning_finder.hpp"
#include "host/recording/recording.hpp"
#include "host/session/session.hpp"
#include "host/session/snapshot.hpp"
#include "host/shadow/shadow.hpp"

namespace rally {

class Inspector;

inline constexpr double min_speed = 0.01;
inline constexpr double max_speed = 1000;

class Playback {
 public:
  // The session must keep its history. Either must outlive the playback.
  Playback(Session& session, double speed);
  Playback(const Recording& recording, std::string title, double speed);

  // Goes to the first register, past the set-up and the drive to the docks. Not on a port or on
  // emulated chips. If people play, it stops at their first deal.
  void skip_to_race();

  // What `command::ShowShadow` shows.
  void offer_shadow(std::unique_ptr<Yardstick> yardstick, bool shown);

  void apply(const Command& command);

  // `elapsed` is the wall clock's. If the session fails, what it has gathered can still be seen.
  void advance(std::chrono::microseconds elapsed);

  // On a port: waits until bytes have come and are taken in, for `longest` at most. False at once
  // for any other source.
  bool await_board(BoardTime longest);

  // It shows the present of a line that is down, so only the clock moves.
  [[nodiscard]] bool dormant() const;

  // Nothing changes until the next command.
  [[nodiscard]] bool at_rest() const;

  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot();

  // The same at the end of the timeline; null if the cursor is there, or this is a replay.
  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot_ahead();

  // The same at any time of the timeline, for a video. The cursor stays where it is.
  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot_aside(BoardTime time) {
    return snapshot_at(std::min(time, end()), aside_);
  }

  // Why the session ended early; empty if it has not.
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  struct Reading {
    History::Position position;
    Paths paths;
  };

  std::shared_ptr<Snapshot> snapshot_at(BoardTime time, Reading& reading);

  void handle(const command::SetPaused& command) { paused_ = command.paused; }
  void handle(const command::Seek& command);
  void handle(const command::SetSpeed& command);
  void handle(const command::Hold& command);
  void handle(const command::SwapBattery& command);
  void handle(const command::InjectFault& command);
  void handle(const command::WatchNetwork& command);
  void handle(const command::SetParameter& command);
  void handle(const command::SetParameters& command);
  void handle(const command::StoreParameters& command);
  void handle(const command::ReadTrims& command);
  void handle(const command::ResetTrims& command);
  void handle(const command::StartTestDrive& command);
  void handle(const command::StopTestDrive& command);
  void handle(const command::Act& command);
  void handle(const command::Rule& command);
  void handle(const command::RegisterFlags& command);
  void handle(const command::ConfirmFlags& command);
  void handle(const command::CancelFlags& command);
  void handle(const command::SetFlag& command);
  void handle(const command::ShowShadow& command);
  void handle(const command::Inspect& command);

  void handle(const command::Examine& command);

  void handle(const command::WatchReasoning& command) { reasoning_.want(command.wanted); }
  void handle(const command::Measure& command) { gatherer_.ask(command.query); }

  // Plays on from the end, where a twin runs and what the user does can be seen. False if there
  // is no board to act on.
  bool go_live();
  void add_flag_registration(Snapshot& snapshot) const;

  // The running robots among `seat`, or among all.
  [[nodiscard]] Seats reachable(std::optional<Seat> seat) const;
  void request(std::optional<Seat> seat, Errand::Kind kind);
  [[nodiscard]] RobotTuning tuning_of(Seat seat) const;

  void run_session(BoardTime until);
  [[nodiscard]] bool connected() const { return session_ != nullptr && failure_.empty(); }
  [[nodiscard]] bool in_control() const { return connected() && !session_->remote(); }
  [[nodiscard]] bool follows_live() const;
  [[nodiscard]] bool growing() const;
  [[nodiscard]] bool timer_runs() const;
  [[nodiscard]] BoardTime end() const;
  [[nodiscard]] std::string problem() const;

  Source source_;
  std::string title_;
  const History& history_;
  Session* session_ = nullptr;
  const Recording* recording_ = nullptr;
  std::string failure_;
  BoardTime cursor_{};
  BoardTime touched_at_{};  // by the latest command about flags or the mesh
  double speed_;
  bool paused_ = false;
  bool awaits_log_ = false;  // the latest snapshot was made without it
  Reading at_cursor_;
  Reading at_end_;
  Reading aside_;
  MessageFinder messages_;
  ReasoningFinder reasoning_;
  std::shared_ptr<Inspector> inspector_;  // null unless a device is wanted
  Gatherer gatherer_;
  std::optional<Shadow> shadow_;
};

}  // namespace rally
