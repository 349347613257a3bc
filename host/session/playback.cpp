#include "host/session/playback.hpp"

#include <algorithm>
#include <utility>

#include "host/agents/agent_hall.hpp"
#include "host/agents/remote_seat.hpp"
#include "host/doctor/doctor.hpp"
#include "host/session/inspector.hpp"
#include "host/shadow/yardstick.hpp"
#include "host/telemetry/chip_probe.hpp"
#include "host/telemetry/motion_estimate.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

// A twin runs this far ahead of the cursor, so that there is a next pose to move towards.
constexpr BoardTime twin_lead = 80ms;

// After the last news, for its effects to fade.
constexpr BoardTime afterglow = 4s;

bool awaits_hall(const Session* session) {
  return session != nullptr && session->agents() != nullptr && session->agents()->awaited();
}

std::vector<OwnSeat> own_seats_in(const Session& session) {
  return session.remote_seat() != nullptr ? session.remote_seat()->own_seats()
                                          : session.client().own_seats();
}

// Emulated chips may not keep up with the speed, and must not hold up commands and snapshots.
constexpr BoardTime chip_stride = 100ms;

}  // namespace

Playback::Playback(Session& session, double speed)
    : source_(session.faults() ? Source::twin : Source::port),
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
  const bool people = source_ == Source::twin && !session_->client().own_seats().empty();
  if (source_ == Source::twin && on_chips(session_->probe())) {
    return;  // the window would stand still for as long as the set-up takes
  }
  while (source_ == Source::twin && growing() && session_->silence().empty() &&
         !session_->client().flags().state().board && !awaits_hall(session_) &&
         history_.latest().progress.phase < (people ? Phase::programming : Phase::running)) {
    run_session(session_->now() + 100ms);
  }
  if (source_ == Source::twin) {
    run_session(session_->now() + twin_lead);
  }
  if (people || awaits_hall(session_) || (connected() && session_->client().flags().active())) {
    cursor_ = end();
  }
  for (const Mark& mark : *history_.marks()) {
    if (mark.kind == Mark::Kind::register_start) {
      cursor_ = std::min(mark.time, end());
      return;
    }
  }
}

void Playback::offer_shadow(std::unique_ptr<Yardstick> yardstick, bool shown) {
  shadow_.emplace(history_, std::move(yardstick));
  shadow_->show(shown);
}

// A person's 30 s are those of the wall clock at any speed, and so is the wait for the hall.
bool Playback::timer_runs() const {
  return source_ == Source::twin &&
         (history_.latest().lineup.attendance.timer_s > 0 || awaits_hall(session_)) &&
         cursor_ >= end() - twin_lead;
}

void Playback::add_flag_registration(Snapshot& snapshot) const {
  if (!in_control()) {
    return;
  }
  const FlagRegistrationState& registration = session_->client().flags().state();
  snapshot.can_register_flags = session_->client().can_register_flags();
  snapshot.flag_registration = registration;
  if (registration.running() && registration.board && snapshot.state.board) {
    snapshot.state.change_course(registration.board);
  }
}

void Playback::advance(std::chrono::microseconds elapsed) {
  const double speed = timer_runs() ? 1 : speed_;
  const BoardTime wanted = cursor_ + std::chrono::round<BoardTime>(elapsed * (paused_ ? 0 : speed));
  const bool follows = follows_live();
  if (inspector_ && in_control()) {
    inspector_->ask(history_.latest(), session_->now(), session_->client().questions());
  }
  if (source_ == Source::port) {
    run_session(session_->now());
  } else if (source_ == Source::twin && wanted > end()) {
    run_session((on_chips(session_->probe()) ? std::min(wanted, end() + chip_stride) : wanted) +
                twin_lead);
  }
  cursor_ = follows ? end() : std::min(wanted, end());
}

bool Playback::await_board(BoardTime longest) {
  if (source_ != Source::port || !connected()) {
    return false;
  }
  const bool follows = follows_live();
  try {
    session_->step(session_->now() + longest);
  } catch (const std::exception& error) {
    failure_ = error.what();
  }
  cursor_ = follows ? end() : cursor_;
  return true;
}

bool Playback::follows_live() const {
  return source_ == Source::port && !paused_ && speed_ >= 1 && cursor_ == end();
}

bool Playback::dormant() const {
  return connected() && follows_live() && is_down(history_.latest().line());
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

// A twin stops when it has had nothing to do for a while, and goes on when it is given something.
bool Playback::growing() const {
  if (!connected() || source_ == Source::port) {
    return connected();
  }
  const Client& client = session_->client();
  const bool has_work = (!client.can_test_drive() && !client.awaits_people() &&
                         !client.flags().state().awaits_player()) ||
                        client.test_drive().running || !client.parameters().idle();
  const auto& table = history_.latest().table;
  const bool held = client.hold_pending() || client.state().held;
  return has_work || held || session_->now() < std::max(history_.end(), touched_at_) + afterglow ||
         std::any_of(table.begin(), table.end(),
                     [](const TableRobot& robot) { return robot.trip; });
}

BoardTime Playback::end() const {
  if (source_ == Source::recording) {
    const bool finished = history_.latest().progress.phase == Phase::finished;
    return history_.end() + (finished ? afterglow : 0s);
  }
  return std::max(session_->now() - (source_ == Source::twin ? twin_lead : 0s), BoardTime{});
}

bool Playback::at_rest() const {
  if ((source_ == Source::port && growing()) || awaits_log_ || messages_.searching() ||
      gatherer_.busy() || (inspector_ && inspector_->searching()) || (shadow_ && shadow_->busy())) {
    return false;
  }
  return paused_ || (!growing() && cursor_ == end());
}

std::string Playback::problem() const {
  if (source_ == Source::recording) {
    return recording_->damage.empty() && history_.damaged() ? damage_notice : recording_->damage;
  }
  if (!failure_.empty()) {
    return failure_;
  }
  for (const std::string& words : {session_->silence(), session_->notice()}) {
    if (!words.empty()) {
      return words;
    }
  }
  return session_->record().problem();
}

RobotTuning Playback::tuning_of(Seat seat) const {
  if (!connected()) {
    const TableRobot& robot = at_cursor_.position.tracker.state().table[seat];
    return {robot.found, robot.parameters, robot.parameters, std::nullopt, robot.status};
  }
  const TableRobot& robot = history_.latest().table[seat];
  const ParameterWriter& writer = session_->client().parameters();
  return {robot.status.parameters_read, robot.parameters, writer.wanted(seat, robot.parameters),
          writer.refused(seat), robot.status};
}

std::shared_ptr<const Snapshot> Playback::snapshot() {
  awaits_log_ = history_.surveying();
  if (shadow_) {
    shadow_->follow(cursor_);
  }
  if (source_ == Source::twin && at_rest()) {
    session_->record().flush();
  }
  auto made = snapshot_at(cursor_, at_cursor_);
  made->messages = messages_.page(history_, cursor_);
  made->reasoning = reasoning_.page(history_, cursor_);
  made->device = inspector_ ? inspector_->page(history_, cursor_) : nullptr;
  made->measures = gatherer_.page(history_, cursor_, source_ == Source::port);
  return made;
}

std::shared_ptr<const Snapshot> Playback::snapshot_ahead() {
  return source_ == Source::recording || cursor_ == end() ? nullptr : snapshot_at(end(), at_end_);
}

std::shared_ptr<Snapshot> Playback::snapshot_at(BoardTime time, Reading& reading) {
  const BoardState& state = reading.position.tracker.state();
  if (history_.seek(reading.position, time)) {
    reading.paths = paths_ahead(state);
  }
  auto snapshot = std::make_shared<Snapshot>(Snapshot{
      .source = source_,
      .title = session_ != nullptr ? session_->title() : title_,
      .problem = problem(),
      .timeline = {end(), growing(), paused_, speed_, history_.marks(), history_.log()},
      .time = time,
      .state = state,
      .true_poses = history_.has_true_poses() && !reading.position.lost_until,
      .paths_ahead = reading.paths,
      .own_seats = connected() ? own_seats_in(*session_) : std::vector<OwnSeat>{},
      .tunable = in_control(),
      .can_test_drive = in_control() && session_->client().can_test_drive(),
      .test_drive = session_ != nullptr ? session_->client().test_drive() : TestDriveState{},
      .faults = session_ != nullptr ? session_->faults() : std::nullopt});
  for (const Seat seat : all_seats) {
    const auto true_pose = snapshot->true_poses ? history_.true_pose(seat, time) : std::nullopt;
    snapshot->poses[seat] =
        true_pose.value_or(estimate_pose(state.table[seat], state.known_until(time)));
    snapshot->tuning[seat] = tuning_of(seat);
  }
  if (const Probe* probe =
          connected() && !on_chips(session_->probe()) ? session_->probe() : nullptr) {
    snapshot->faults_in_force = probe->faults_in_force();
    snapshot->frames_on_wires = probe->frames_on_wires();
  }
  if (const auto until = reading.position.lost_until) {
    snapshot->problem = "The recording is damaged here, so the picture stands still until " +
                        clock_text(*until) + ".";
  }
  // Whoever looks back must still see their time run out.
  if (!snapshot->own_seats.empty()) {
    snapshot->state.lineup.attendance.timer_s = history_.latest().lineup.attendance.timer_s;
  }
  if (connected()) {
    snapshot->remote = session_->remote();
    if (const AgentHall* hall = session_->agents()) {
      snapshot->agents = std::make_shared<const AgentPage>(hall->page());
    }
    snapshot->line_trouble = session_->line_trouble();
  }
  if (const Doctor* doctor = connected() ? session_->client().doctor() : nullptr) {
    snapshot->checkup = doctor->page();
  }
  add_flag_registration(*snapshot);
  snapshot->referee = in_control() ? session_->client().referee_state() : RefereeState{};
  snapshot->shadow = shadow_ ? shadow_->view(time) : ShadowView{};
  return snapshot;
}

}  // namespace rally
