#include "host/session/playback_thread.hpp"

#include <algorithm>
#include <utility>

#include "host/agents/agent_report.hpp"
#include "host/session/pacer.hpp"

namespace rally {
namespace {

// A quarter of a frame, so that motion looks even.
constexpr std::chrono::milliseconds tick{4};

// While nothing that is looked at moves: how long a command for a port waits at most, and how often
// a twin runs and a snapshot is made.
constexpr std::chrono::milliseconds unhurried_port_tick{50};
constexpr std::chrono::milliseconds unhurried_tick{200};

// For so long after a command, its effects are shown at once.
constexpr std::chrono::seconds attention_span{2};

bool same_turn(const OwnSeat& a, const OwnSeat& b) {
  return a.turn.has_value() == b.turn.has_value() && a.confirmed == b.confirmed &&
         a.away == b.away && a.may_vote == b.may_vote;
}

bool same_values(const RobotTuning& a, const RobotTuning& b) {
  return a.found == b.found && a.confirmed == b.confirmed && a.wanted == b.wanted;
}

bool same_report(const AgentReport& a, const AgentReport& b) {
  return a.standing == b.standing && a.person == b.person && a.name == b.name &&
         a.errors.counts == b.errors.counts && a.thinking == b.thinking;
}

// Of a board whose picture stands still. Each snapshot costs a window a frame, and only its clock
// or the end of its timeline would have moved.
bool nothing_new(const Snapshot& a, const Snapshot& b) {
  constexpr std::chrono::seconds clock_step{10};
  return a.timeline.end / clock_step == b.timeline.end / clock_step &&
         a.timeline.growing == b.timeline.growing && a.state.line() == b.state.line() &&
         a.line_trouble == b.line_trouble && a.reasoning == b.reasoning && a.checkup == b.checkup &&
         a.problem == b.problem &&
         a.state.lineup.attendance.timer_s == b.state.lineup.attendance.timer_s &&
         std::ranges::equal(a.own_seats, b.own_seats, same_turn) &&
         std::ranges::equal(a.tuning, b.tuning, same_values) &&
         (a.agents && b.agents ? std::ranges::equal(a.agents->seats, b.agents->seats, same_report)
                               : a.agents == b.agents);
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

SnapshotAt PlaybackThread::snapshots_aside() {
  return [known = std::weak_ptr(self_)](BoardTime time) -> std::shared_ptr<const Snapshot> {
    if (known.expired()) {
      return nullptr;
    }
    PlaybackThread& self = **known.lock();
    std::unique_lock lock(self.mutex_);
    self.request_ = Request([&] { return self.playback_.snapshot_aside(time); });
    auto answer = self.request_.get_future();
    lock.unlock();
    self.commands_changed_.notify_one();
    return answer.get();
  };
}

void PlaybackThread::between_steps(const std::function<void()>& job) {
  const auto go_on = [this] {
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  };
  thread_ = {};
  try {
    job();
  } catch (const std::exception&) {
    go_on();
    throw;
  }
  go_on();
}

// Only this thread changes `latest_`, so it reads that without the lock.
bool PlaybackThread::unhurried() const {
  const bool paused_port = latest_->source == Source::port && latest_->timeline.paused &&
                           !latest_->test_drive.running && onlookers_ != Onlookers::present;
  return onlookers_ == Onlookers::none || paused_port || playback_.dormant();
}

void PlaybackThread::run(const std::stop_token& stop) {
  Pacer pacer;
  BoardTime since_command{};
  BoardTime since_snapshot{};
  const auto commanded = [this] { return !commands_.empty() || request_.valid(); };
  while (!stop.stop_requested()) {
    const bool slow = since_command > attention_span && unhurried();
    const bool waited = playback_.await_board(slow ? unhurried_port_tick : tick);
    std::unique_lock lock(mutex_);
    const bool resting = playback_.at_rest() && !waited;
    // Agents come, think and fail by the wall clock, also while the twin stands still.
    if (resting && !latest_->agents) {
      commands_changed_.wait(lock, stop, commanded);
    } else if (!waited) {
      commands_changed_.wait_for(lock, stop, slow || resting ? unhurried_tick : tick, commanded);
    }
    if (resting) {
      pacer.lap();
    }
    const std::vector<Command> commands = std::exchange(commands_, {});
    Request request = std::move(request_);
    lock.unlock();
    if (request.valid()) {
      request();
    }
    if (resting && commands.empty()) {
      if (latest_->agents) {
        publish(true);
      }
      continue;
    }
    const BoardTime elapsed = pacer.lap(1);
    playback_.advance(elapsed);
    for (const Command& command : commands) {
      playback_.apply(command);
    }
    since_command = commands.empty() && !request.valid() ? since_command + elapsed : BoardTime{};
    since_snapshot += elapsed;
    const bool idle_port = slow && waited && commands.empty() && !playback_.at_rest();
    if (!idle_port || since_snapshot >= unhurried_tick) {
      since_snapshot = {};
      publish(idle_port && onlookers_ != Onlookers::none && unhurried());
    }
  }
}

void PlaybackThread::publish(bool only_news) {
  auto snapshot = playback_.snapshot();
  if (only_news && nothing_new(*snapshot, *latest_)) {
    return;
  }
  auto ahead = playback_.snapshot_ahead();
  const std::lock_guard lock(mutex_);
  ahead_ = std::move(ahead);
  latest_ = std::move(snapshot);
}

}  // namespace rally
