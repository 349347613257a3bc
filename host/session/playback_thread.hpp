// Runs a playback on a thread of its own, so that drawing never holds up data. Commands are
// queued, and snapshots are immutable.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "host/session/playback.hpp"

namespace rally {

class PlaybackThread {
 public:
  // Nothing else may touch `playback` or its session until this is destroyed.
  explicit PlaybackThread(Playback& playback);

  void send(const Command& command);
  [[nodiscard]] std::shared_ptr<const Snapshot> latest() const;

  // As the match is now, wherever the cursor is. Of a replay it is the cursor's.
  [[nodiscard]] std::shared_ptr<const Snapshot> present() const;

 private:
  void run(const std::stop_token& stop);

  Playback& playback_;
  mutable std::mutex mutex_;
  std::condition_variable_any commands_changed_;
  std::vector<Command> commands_;
  std::shared_ptr<const Snapshot> latest_;
  std::shared_ptr<const Snapshot> ahead_;
  std::jthread thread_;
};

}  // namespace rally
