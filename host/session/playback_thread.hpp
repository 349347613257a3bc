// Runs a playback on a thread of its own, so that drawing never holds up data. Commands are
// queued, and snapshots are immutable.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "host/session/playback.hpp"
#include "host/session/video_span.hpp"

namespace rally {

// Who looks at the snapshots. They are made only as often as that needs.
enum class Onlookers {
  none,     // the window is minimised, or shows something else
  cursor,   // `latest`
  present,  // that as well
};

class PlaybackThread {
 public:
  // Nothing else may touch `playback` or its session until this is destroyed.
  explicit PlaybackThread(Playback& playback);

  void send(const Command& command);
  void set_onlookers(Onlookers onlookers) { onlookers_ = onlookers; }

  // Runs `job` on the caller's thread, which may touch the playback and its session meanwhile.
  void between_steps(const std::function<void()>& job);

  [[nodiscard]] std::shared_ptr<const Snapshot> latest() const;

  // As the match is now, wherever the cursor is. Of a replay it is the cursor's.
  [[nodiscard]] std::shared_ptr<const Snapshot> present() const;

  // For the thread that owns this. It may outlive this, and then gives null.
  [[nodiscard]] SnapshotAt snapshots_aside();

 private:
  using Request = std::packaged_task<std::shared_ptr<const Snapshot>()>;

  void run(const std::stop_token& stop);
  [[nodiscard]] bool unhurried() const;
  void publish(bool only_news);

  Playback& playback_;
  std::atomic<Onlookers> onlookers_ = Onlookers::present;
  mutable std::mutex mutex_;
  std::condition_variable_any commands_changed_;
  std::vector<Command> commands_;
  Request request_;
  std::shared_ptr<PlaybackThread*> self_ = std::make_shared<PlaybackThread*>(this);
  std::shared_ptr<const Snapshot> latest_;
  std::shared_ptr<const Snapshot> ahead_;
  std::jthread thread_;
};

}  // namespace rally
