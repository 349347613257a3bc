// A session without a window, for the commands that deal with single robots. They use the same
// commands and snapshots as the window's panels.
#pragma once

#include <functional>

#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/status_line.hpp"
#include "host/session/pacer.hpp"
#include "host/session/playback.hpp"
#include "twin/lab/open_session.hpp"

namespace rally {

class RobotLine {
 public:
  // Waits until the robot is found and read, and throws if it is not.
  RobotLine(SessionSpec spec, const RobotOptions& options);
  explicit RobotLine(const RobotOptions& options)
      : RobotLine({chosen_port(options.port)}, options) {}

  // None for all.
  [[nodiscard]] std::optional<Seat> seat() const { return seat_; }
  [[nodiscard]] Seats seats();

  void send(const Command& command) { playback_.apply(command); }
  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() { return playback_.snapshot(); }

  // Throws if the board fails or falls silent.
  void run_until(const std::function<bool(const Snapshot&)>& done);

  // Until all values and requests have landed. Throws if a robot refuses or does not answer.
  void finish_writing();

  void close() { session_->close(); }

 private:
  std::unique_ptr<Session> session_;
  Playback playback_;
  std::optional<Seat> seat_;
  Pacer pacer_;
  StatusLine status_{false};
};

}  // namespace rally
