#include "host/session/playback.hpp"

#include <algorithm>
#include <utility>

#include "host/telemetry/motion_estimate.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

// A twin runs this far ahead of the cursor, so that there is a next pose to move towards.
constexpr BoardTime twin_lead = 40ms;

// After the finish, for the last effects to fade.
constexpr BoardTime afterglow = 4s;

}  // namespace

Playback::Playback(Session& session, double speed)
    : source_(session.faults() ? Source::twin : Source::port),
      title_(session.title()),
      history_(session.history()),
      session_(&session),
      speed_(speed) {}

Playback::Playback(const Recording& recording, std::string title, double speed)
    : source_(Source::recording),
      title_(std::move(title)),
      history_(recording.history),
      recording_(&recording),
      speed_(speed) {}

void Playback::skip_to_race() {
  while (source_ == Source::twin && growing() && problem().empty() &&
         history_.latest().progress.phase < Phase::running) {
    run_session(session_->now() + 100ms);
  }
  for (const Mark& mark : *history_.marks()) {
    if (mark.kind == Mark::Kind::register_start) {
      cursor_ = std::min(mark.time, end());
      return;
    }
  }
}

void Playback::apply(const Command& command) {
  std::visit([this](const auto& which) { this->handle(which); }, command);
}

void Playback::handle(const command::Seek& command) {
  cursor_ = std::clamp(command.time, BoardTime{}, end());
}

void Playback::handle(const command::SetSpeed& command) {
  speed_ = std::clamp(command.speed, min_speed, max_speed);
}

void Playback::handle(const command::SetParameter& command) {
  if (!growing() || !Parameters().set(command.parameter, command.value)) {
    return;
  }
  for (const Seat seat : all_seats) {
    if (history_.latest().table[seat].found && command.seat.value_or(seat) == seat) {
      session_->client().parameters().set(seat, command.parameter, command.value);
    }
  }
}

void Playback::advance(std::chrono::microseconds elapsed) {
  const BoardTime wanted =
      cursor_ + std::chrono::round<BoardTime>(elapsed * (paused_ ? 0 : speed_));
  if (source_ == Source::port) {
    run_session(session_->now());
  } else if (source_ == Source::twin && wanted > end()) {
    run_session(wanted + twin_lead);
  }
  cursor_ = std::min(wanted, end());
}

void Playback::run_session(BoardTime until) {
  if (!growing()) {
    return;
  }
  try {
    session_->run_until(until);
  } catch (const std::exception& error) {
    failure_ = error.what();
  }
}

bool Playback::growing() const {
  if (source_ != Source::twin) {
    return source_ == Source::port && failure_.empty();
  }
  return failure_.empty() && !(session_->client().finished() &&
                               session_->now() > history_.latest().progress_since + afterglow);
}

BoardTime Playback::end() const {
  if (source_ == Source::recording) {
    const bool finished = history_.latest().progress.phase == Phase::finished;
    return history_.end() + (finished ? afterglow : 0s);
  }
  return std::max(session_->now() - (source_ == Source::twin ? twin_lead : 0s), BoardTime{});
}

bool Playback::at_rest() const {
  if (source_ == Source::port && growing()) {
    return false;
  }
  return paused_ || (!growing() && cursor_ == end());
}

std::string Playback::problem() const {
  if (source_ == Source::recording) {
    return recording_->damage;
  }
  return failure_.empty() ? session_->silence() : failure_;
}

std::shared_ptr<const Snapshot> Playback::snapshot() {
  const BoardState& state = position_.tracker.state();
  if (history_.seek(position_, cursor_)) {
    paths_ = paths_ahead(state);
  }
  auto snapshot = std::make_shared<Snapshot>(
      Snapshot{.source = source_,
               .title = title_,
               .problem = problem(),
               .timeline = {end(), growing(), paused_, speed_, history_.marks()},
               .time = cursor_,
               .state = state,
               .true_poses = source_ == Source::twin,
               .paths_ahead = paths_,
               .tunable = growing(),
               .faults = session_ != nullptr ? session_->faults() : std::nullopt});
  for (const Seat seat : all_seats) {
    snapshot->poses[seat] = snapshot->true_poses ? session_->true_poses().at(seat, cursor_)
                                                 : estimate_pose(state.table[seat], cursor_);
    const TableRobot& robot = (snapshot->tunable ? history_.latest() : state).table[seat];
    snapshot->tuning[seat] = {robot.found, robot.parameters,
                              snapshot->tunable
                                  ? session_->client().parameters().wanted(seat, robot.parameters)
                                  : robot.parameters};
  }
  return snapshot;
}

}  // namespace rally
