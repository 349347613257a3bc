#include "host/session/session.hpp"

#include <utility>

#include "host/match/game_master.hpp"
#include "host/recording/recorder.hpp"

namespace rally {

Session::Session(SessionSetup setup)
    : setup_(std::move(setup)), client_(make_master(), setup_.probe == nullptr) {
  client_.flags().before_match(setup_.register_flags);
  if (!setup_.record_file.empty()) {
    recorder_ = std::make_unique<Recorder>(setup_.record_file, setup_.facts, setup_.flush_interval);
  }
  if (setup_.probe != nullptr && setup_.keeps_history) {
    setup_.probe->report_poses_to(
        [this](Seat seat, BoardTime time, const Pose& pose) { true_poses_.add(seat, time, pose); });
  }
}

Session::~Session() = default;

std::unique_ptr<Master> Session::make_master() {
  if (setup_.script) {
    return std::move(setup_.script);
  }
  if (!setup_.match) {
    return nullptr;
  }
  return std::make_unique<GameMaster>(*setup_.match, [this](int round, const Deal& deal) {
    if (recorder_) {
      recorder_->dealt(now_, round, deal);
    }
  });
}

bool Session::step(BoardTime deadline) {
  const bool finished = client_.finished();
  if (setup_.probe != nullptr) {
    flag_hand_.act(client_.flags(), client_.state(), *setup_.probe);
  }
  outbox_.bytes.clear();
  const BoardTime due = client_.poll(now_, outbox_);
  if (!outbox_.bytes.empty()) {
    setup_.link->send(outbox_.bytes);
    if (recorder_) {
      recorder_->to_board(now_, outbox_.bytes);
    }
  }
  if (client_.finished() != finished) {
    return true;
  }
  received_.clear();
  now_ = setup_.link->receive(received_, std::min(due, deadline));
  if (!received_.empty()) {
    // Stored first: the client may throw.
    if (recorder_) {
      recorder_->from_board(now_, received_);
    }
    if (setup_.keeps_history) {
      history_.append(now_, received_);
    }
    client_.receive(received_, now_);
  }
  if (recorder_) {
    recorder_->tick(now_, client_.state());
  }
  return !received_.empty();
}

void Session::run_until(BoardTime deadline) {
  // A line that never falls silent must not hold the caller.
  constexpr int most_late_steps = 64;
  for (int late_steps = 0; late_steps < most_late_steps;) {
    const bool busy = step(deadline);
    if (now_ >= deadline) {
      late_steps = busy ? late_steps + 1 : most_late_steps;
    }
  }
}

void Session::close() {
  if (const auto recorder = std::move(recorder_)) {
    recorder->close(faults());
  }
}

std::string Session::silence() const {
  if (!client_.unanswered(now_)) {
    return {};
  }
  if (setup_.probe != nullptr) {
    return "the twin has stopped answering";
  }
  return "the board on " + setup_.title +
         " does not answer; check the cable, the parking tile's power and the baud rate";
}

std::string Session::notice() const {
  const auto id = client_.awaited_robot(now_);
  return id ? "waiting for robot " + std::to_string(*id) +
                  "; switch it on and put it on the centre of a field"
            : "";
}

Summary Session::summary() const {
  return summary_of(client_.match_pending() ? BoardState{} : client_.state(), now_, faults());
}

void Session::set_flag(Point field, bool plugged) {
  if (setup_.probe != nullptr && client_.flags().state().awaits_player()) {
    setup_.probe->set_flag(field, plugged);
  }
}

bool Session::swap_battery(Seat seat) {
  const BoardState& state = client_.state();
  return setup_.probe != nullptr && state.held && seat < max_robots && state.table[seat].found &&
         setup_.probe->swap_battery(seat);
}

std::optional<TwinFaults> Session::faults() const {
  return setup_.probe != nullptr ? std::optional(setup_.probe->faults()) : std::nullopt;
}

}  // namespace rally
