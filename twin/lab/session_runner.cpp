#include "twin/lab/session_runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "host/files/replace_file.hpp"
#include "host/shadow/yardstick.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

// The window stands still for as long as this, at worst.
constexpr BoardTime port_patience = 3s;

// A little less than the master's own rest, after which it would start the next match itself.
constexpr BoardTime result_shown_for = 28s;

// For `match.mcap`, the first of `match-2.mcap`, `match-3.mcap`... from `number` on that is free.
std::string numbered_file(const fs::path& first, int number) {
  for (;; ++number) {
    const fs::path file = fs::path(first).replace_filename(
        fmt::format("{}-{}{}", first.stem().string(), number, first.extension().string()));
    if (std::error_code unreadable; !fs::exists(fs::symlink_status(file, unreadable))) {
      return file;
    }
  }
}

// A board may have too few docks, or another master, and only it can tell.
void await_answer(Session& session, bool leads) {
  const Client& client = session.client();
  while (session.now() < port_patience &&
         (!client.knows_board() || (leads && client.match_pending()))) {
    session.step(port_patience);
  }
  if (!client.state().current) {
    throw std::runtime_error(why_no_board(session));
  }
}

// Leaves no recording behind if it throws.
std::unique_ptr<Session> open_answered(const SessionSpec& spec) {
  std::unique_ptr<Session> session = open_session(spec).session;
  try {
    if (std::holds_alternative<PortSpec>(spec.board)) {
      await_answer(*session, spec.joining == Joining::never);
    }
  } catch (const std::exception&) {
    session.reset();
    std::error_code not_recorded;
    fs::remove(spec.record_file, not_recorded);
    throw;
  }
  return session;
}

bool result_has_been_seen(const Snapshot& snapshot) {
  return std::ranges::any_of(*snapshot.timeline.marks, [&](const Mark& mark) {
    return mark.kind == Mark::Kind::finish && snapshot.time >= mark.time + result_shown_for;
  });
}

std::shared_ptr<const Snapshot> empty_snapshot() {
  return std::make_shared<Snapshot>(
      Snapshot{.source = Source::recording,
               .timeline = {.paused = true, .marks = std::make_shared<const std::vector<Mark>>()}});
}

std::string bytes_of_file(const std::string& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    throw std::runtime_error(file + " is no longer there");
  }
  return {std::istreambuf_iterator<char>(stream), {}};
}

}  // namespace

std::string why_no_board(const Session& session) {
  if (session.client().state().current) {
    return "the board on " + session.title() +
           " answers, but had not finished describing itself; allow it a few more seconds";
  }
  return "no board has described itself on " + session.title() +
         "; check the cable, the parking tile's power and the baud rate, or if its tiles are new, "
         "run 'board upload'";
}

SessionRunner::SessionRunner() : last_(empty_snapshot()) {}

SessionRunner::SessionRunner(const SessionSpec& spec, double speed)
    : first_record_file_(spec.record_file), first_relay_(spec.relay), spec_(spec) {
  spec_->keeps_history = true;
  spec_->waits_for_agents = false;
  start(open_session(*spec_).session, speed);
}

SessionRunner::SessionRunner(std::unique_ptr<Playback> replay, std::string file)
    : replay_file_(std::move(file)), playback_(std::move(replay)) {
  thread_.emplace(*playback_);
}

void SessionRunner::launch(SessionSpec spec, double twin_speed) {
  auto* twin = std::get_if<TwinSpec>(&spec.board);
  const auto* old_twin = spec_ ? std::get_if<TwinSpec>(&spec_->board) : nullptr;
  if (twin != nullptr && old_twin != nullptr) {
    twin->settings.condition = old_twin->settings.condition;
    if (!twin->chips) {
      twin->settings.faults = old_twin->settings.faults;
    }
    spec.parameters = spec_->parameters;
    twin_speed = session_ ? latest()->timeline.speed : twin_speed;
  }
  spec.tell = spec_ ? spec_->tell : nullptr;
  spec.relay = spec.relay ? spec.relay : first_relay_;
  if (holds_port_of(spec)) {
    relaunch_on_own_port(spec);
  } else {
    replace(spec, twin != nullptr ? twin_speed : 1);
  }
}

void SessionRunner::open_table(const SessionSpec& spec, double twin_speed) {
  if (holds_port_of(spec)) {
    stop();
  }
  replace({.board = spec.board, .tell = spec_ ? spec_->tell : nullptr, .relay = first_relay_},
          std::holds_alternative<TwinSpec>(spec.board) ? twin_speed : 1, false);
}

void SessionRunner::open_replay(const std::string& file, double speed) {
  // What is opened is read as it is now, and closing the session would add to that.
  std::error_code missing;
  if (session_ && fs::equivalent(file, record_file_, missing)) {
    throw std::invalid_argument(
        file + " is the recording of what is running; its timeline goes back to the start");
  }
  auto recording = std::make_unique<Recording>(open_recording(file));
  auto playback = std::make_unique<Playback>(*recording, fs::path(file).filename(), speed);
  playback->offer_shadow(shadow_twin((spec_ ? spec_->shadow : ShadowChoice{}).condition), false);
  playback->skip_to_race();
  close();
  replay_file_ = file;
  recording_ = std::move(recording);
  playback_ = std::move(playback);
  thread_.emplace(*playback_);
}

void SessionRunner::close() {
  stop();
  earlier_time_ += last_->timeline.end;
  last_ = empty_snapshot();
}

void SessionRunner::save_copy(const std::string& file) {
  if (!is_open()) {
    throw std::invalid_argument("nothing is open, so there is no recording to save");
  }
  if (std::error_code missing;
      fs::equivalent(file, session_ ? record_file_ : replay_file_, missing)) {
    throw std::invalid_argument(file + " is this very recording; choose another name");
  }
  std::string bytes;
  if (session_) {
    thread_->between_steps([&] { bytes = session_->record().closed_copy(session_->faults()); });
  } else {
    bytes = bytes_of_file(replay_file_);
  }
  replace_file(file, bytes);
}

void SessionRunner::keep_looping() {
  const std::shared_ptr<const Snapshot> before = latest();
  if (before->source != Source::twin || !spec_->match || !spec_->match->loop ||
      spec_->match->has_secrets() || !result_has_been_seen(*before)) {
    return;
  }
  SessionSpec spec = *spec_;
  spec.resume.reset();
  spec.match->seed = shortened_seed(secret_seed());
  auto& twin = std::get<TwinSpec>(spec.board);
  twin.settings.seed = spec.match->seed;
  if (std::exchange(spec.register_flags, FlagChoice::never) != FlagChoice::never) {
    twin.board = twin.board.with_course(before->state.board->checkpoints());
  }
  replace(spec, before->timeline.speed);
  // To the user they are the same robots.
  for (const Seat seat : first_seats(spec.match->seats.size())) {
    if (before->tuning[seat].wanted != latest()->tuning[seat].wanted) {
      send(command::SetParameters{seat, before->tuning[seat].wanted});
    }
  }
}

bool SessionRunner::holds_port_of(const SessionSpec& spec) const {
  const auto* held = session_ ? std::get_if<PortSpec>(&spec_->board) : nullptr;
  const auto* wanted = std::get_if<PortSpec>(&spec.board);
  std::error_code missing;
  return held != nullptr && wanted != nullptr && fs::exists(wanted->path, missing) &&
         fs::canonical(latest()->title, missing) == fs::canonical(wanted->path, missing);
}

// A port opens only once, so here the old session has to go first.
void SessionRunner::relaunch_on_own_port(const SessionSpec& spec) {
  const SessionSpec watching{.board = spec.board, .relay = spec.relay};
  if (spec.match) {
    check_settings(*spec.match);
    // Missing flags will be asked for.
    const std::shared_ptr<const Board> board = present()->state.board;
    if (spec.joining == Joining::never && board && !board->checkpoints().empty()) {
      starting_state(*board, *spec.match);
    }
  }
  stop();
  try {
    replace(spec, 1);
  } catch (const std::exception&) {
    replace(watching, 1);
    throw;
  }
}

void SessionRunner::replace(SessionSpec spec, double speed, bool awaits_board) {
  spec.keeps_history = true;
  spec.waits_for_agents = false;
  const ShadowView shadow = latest()->shadow;
  spec.shadow = spec_ ? spec_->shadow : ShadowChoice{};
  spec.shadow.shown = shadow.shown && shadow.other_file.empty();
  spec.records_by_default = !spec_ || spec_->records_by_default;
  spec.record_file =
      first_record_file_.empty() ? "" : numbered_file(first_record_file_, sessions_ + 1);
  std::unique_ptr<Session> session =
      awaits_board ? open_answered(spec) : open_session(spec).session;
  stop();
  earlier_time_ += last_->timeline.end;
  ++sessions_;
  spec_ = std::move(spec);
  start(std::move(session), speed);
}

void SessionRunner::start(std::unique_ptr<Session> session, double speed) {
  session_ = std::move(session);
  record_file_ = session_->record().file();
  playback_ = std::make_unique<Playback>(*session_, speed);
  playback_->offer_shadow(shadow_twin(spec_->shadow.condition), spec_->shadow.shown);
  if (!std::holds_alternative<TwinSpec>(spec_->board)) {
    playback_->apply(command::Seek{session_->now()});
  } else if (spec_->match) {
    playback_->skip_to_race();
  }
  thread_.emplace(*playback_);
}

void SessionRunner::stop() {
  auto last = std::make_shared<Snapshot>(*latest());
  last->problem = "the connection to the board has ended; start a new match";
  last->own_seats.clear();
  last->timeline.growing = false;
  last_ = std::move(last);
  thread_.reset();
  playback_.reset();
  recording_.reset();
  replay_file_.clear();
  record_file_.clear();
  try {
    if (const auto session = std::move(session_)) {
      last_summary_ = session->summary();
      session->close();
    }
  } catch (const std::exception& error) {
    recording_failure_ = error.what();
  }
}

void SessionRunner::send(const Command& command) {
  // The next match of a loop has the same bots.
  const auto* act = std::get_if<command::Act>(&command);
  const auto* retune = act != nullptr ? std::get_if<seat_action::Retune>(&act->action) : nullptr;
  if (retune != nullptr && session_ && spec_->match && act->seat < spec_->match->seats.size()) {
    spec_->match->details.resize(spec_->match->seats.size());
    spec_->match->details[act->seat].weights = retune->weights;
  }
  if (thread_) {
    thread_->send(command);
  }
}

void SessionRunner::set_onlookers(Onlookers onlookers) {
  if (thread_) {
    thread_->set_onlookers(onlookers);
  }
}

std::shared_ptr<const Snapshot> SessionRunner::latest() const {
  return thread_ ? thread_->latest() : last_;
}

std::shared_ptr<const Snapshot> SessionRunner::present() const {
  return thread_ ? thread_->present() : last_;
}

std::unique_ptr<Session> SessionRunner::finish() {
  last_ = latest();
  thread_.reset();
  const std::string failure = playback_ ? playback_->failure() : last_->problem;
  playback_.reset();
  if (!failure.empty() || !recording_failure_.empty()) {
    throw std::runtime_error(failure.empty() ? recording_failure_ : failure);
  }
  return std::move(session_);
}

}  // namespace rally
