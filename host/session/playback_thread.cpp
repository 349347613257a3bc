#include "host/session/playback_thread.hpp"

#include <utility>

#include "host/session/pacer.hpp"

namespace rally {
namespace {

// A quarter of a frame, so that motion looks even.
constexpr std::chrono::milliseconds tick{4};

// While a line is down, a command waits this long at most.
constexpr std::chrono::milliseconds dormant_tick{40};

// Each snapshot costs a window some frames, and only its clock would have moved.
bool nothing_new(const Snapshot& a, const Snapshot& b) {
  constexpr std::chrono::seconds clock_step{5};
  return a.time / clock_step == b.time / clock_step && a.state.line() == b.state.line() &&
         a.line_trouble == b.line_trouble;
}

}  // namespace

PlaybackThread::PlaybackThread(Playback& playback)
    : playback_(playback),
      latest_(playback.snapshot()),
      ahead_(playback.snapshot_ahead()),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void PlaybackThread::send(const Command& command) {
  const std::lock_guard lock(mutex_);
  commands_.push_back(command);
  commands_changed_.notify_one();
}

std::shared_ptr<const Snapshot> PlaybackThread::latest() const {
  const std::lock_guard lock(mutex_);
  return latest_;
}

std::shared_ptr<const Snapshot> PlaybackThread::present() const {
  const std::lock_guard lock(mutex_);
  return ahead_ ? ahead_ : latest_;
}

void PlaybackThread::run(const std::stop_token& stop) {
  Pacer pacer;
  const auto commanded = [this] { return !commands_.empty(); };
  while (!stop.stop_requested()) {
    const bool waited = playback_.await_board(playback_.dormant() ? dormant_tick : tick);
    std::unique_lock lock(mutex_);
    if (playback_.at_rest() && !waited) {
      commands_changed_.wait(lock, stop, commanded);
      pacer.lap();
    } else if (!waited) {
      commands_changed_.wait_for(lock, stop, tick, commanded);
    }
    const std::vector<Command> commands = std::exchange(commands_, {});
    lock.unlock();
    playback_.advance(pacer.lap(1));
    for (const Command& command : commands) {
      playback_.apply(command);
    }
    auto snapshot = playback_.snapshot();
    auto ahead = playback_.snapshot_ahead();
    lock.lock();
    if (playback_.dormant() && commands.empty() && nothing_new(*snapshot, *latest_)) {
      continue;
    }
    ahead_ = std::move(ahead);
    latest_ = std::move(snapshot);
  }
}

}  // namespace rally
