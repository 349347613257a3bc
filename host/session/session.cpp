#include "host/session/session.hpp"

#include <algorithm>
#include <utility>

#include "host/agents/agent_hall.hpp"
#include "host/agents/remote_seat.hpp"
#include "host/match/game_master.hpp"
#include "serial_bridge/pseudo_terminal.hpp"
#include "serial_bridge/reconnecting_link.hpp"

namespace rally {

Session::Session(SessionSetup setup)
    : setup_(std::move(setup)),
      record_({setup_.record_file, setup_.records_by_default, setup_.flush_interval, setup_.facts,
               setup_.keeps_history},
              [this](const std::string& sentence) { tell(sentence); }),
      client_(make_master(), setup_.probe == nullptr, make_joined_seats()) {
  client_.flags().before_match(setup_.register_flags);
  if (setup_.probe != nullptr && record_.active()) {
    setup_.probe->report_poses_to([this](Seat seat, BoardTime time, const Pose& pose) {
      record_.add_true_pose({seat, time, pose});
    });
  }
}

Session::~Session() {
  leave();
}

std::unique_ptr<Master> Session::make_master() {
  if (setup_.script) {
    return std::move(setup_.script);
  }
  if (!setup_.match || setup_.joining == Joining::always) {
    return nullptr;
  }
  if (!setup_.resume) {
    return std::make_unique<GameMaster>(*setup_.match, &record_);
  }
  SavedRound saved = *setup_.resume;
  saved.start.settings.agents = setup_.match->agents;
  return std::make_unique<GameMaster>(std::move(saved), &record_);
}

std::unique_ptr<JoinedSeats> Session::make_joined_seats() const {
  const bool may_join = setup_.match && setup_.joining != Joining::never;
  return may_join ? std::make_unique<JoinedSeats>(*setup_.match) : nullptr;
}

void Session::tell(const std::string& sentence) const {
  if (setup_.tell) {
    setup_.tell(sentence);
  }
}

bool Session::step(BoardTime deadline) {
  const bool finished = client_.finished();
  if (setup_.probe != nullptr) {
    flag_hand_.act(client_.flags(), client_.state(), *setup_.probe);
  }
  outbox_.bytes.clear();
  const BoardTime due = client_.poll(now_, outbox_);
  record_.to_board(outbox_.bytes);
  if (!outbox_.bytes.empty()) {
    setup_.link->send(outbox_.bytes);
  }
  if (client_.finished() != finished) {
    return true;
  }
  received_.clear();
  if (client_.falls_silent()) {
    const SerialFrame note = line_note_frame({LineStatus::silent, true});
    received_.assign(note.view().begin(), note.view().end());
    deadline = now_;
  }
  now_ = setup_.link->receive(received_, std::min(due, deadline));
  // Stored first: the client may throw.
  record_.from_board(now_, received_);
  if (!received_.empty()) {
    if (setup_.tap) {
      setup_.tap(received_, now_);
    }
    client_.receive(received_, now_);
  }
  record_.tick(client_.state());
  for (const std::string& sentence : seat_news_.notice(client_, agents())) {
    tell(sentence);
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

void Session::leave() noexcept {
  JoinedSeats* joined = client_.role().joined();
  if (joined == nullptr || joined->finished() || !joined->leave()) {
    return;
  }
  try {
    const BoardTime limit = now_ + std::chrono::seconds(1);
    while (joined->seats().any() && now_ < limit) {
      step(limit);
    }
  } catch (const std::exception&) {
    // The master takes silence for the same.
  }
}

void Session::close() {
  leave();
  if (agents() != nullptr) {
    for (const auto& sentences : {agents()->take_news(), agents()->error_sums()}) {
      std::ranges::for_each(sentences, [this](const std::string& sentence) { tell(sentence); });
    }
  }
  // Where its seed was secret, no later match follows from it now.
  if (client_.role().has_led() && setup_.match && setup_.match->has_secrets() &&
      client_.state().progress.phase == Phase::finished) {
    tell("the seed was " + std::to_string(setup_.match->seed));
  }
  record_.close(faults());
}

// An adapter may come back under another name.
std::string Session::title() const {
  const std::string name = setup_.link->name();
  return name.empty() ? setup_.title : name;
}

std::string Session::line_trouble() const {
  const LineStatus line = client_.state().line();
  if (std::string trouble = setup_.link->trouble(); !trouble.empty() || !is_down(line)) {
    return trouble;
  }
  if (line != LineStatus::silent) {
    return title() + " has lost its own line to the board";
  }
  return setup_.remote
             ? "the board at " + title() + " does not answer; check the network, or ask there"
             : "the board on " + title() +
                   " does not answer; check the cable, the parking tile's power and the baud rate, "
                   "or if its tiles are new, run 'board upload'";
}

std::string Session::silence() const {
  if (!client_.unanswered(now_, setup_.patience)) {
    return {};
  }
  return setup_.probe != nullptr ? "the twin has stopped answering" : line_trouble();
}

std::string Session::notice() const {
  if (setup_.seat) {
    return setup_.seat->trouble();
  }
  if (client_.flags().state().awaits_player() && setup_.probe == nullptr &&
      is_pseudo_terminal(setup_.title)) {
    return "if this port is a served twin, nobody can move its flags; cancel, and give 'serve' "
           "the course with --checkpoint";
  }
  const auto id = client_.awaited_robot(now_);
  if (std::string restart = client_.restart().notice();
      !restart.empty() && (!id || client_.restart().misses_tiles())) {
    return restart;
  }
  const char* advice =
      client_.match_pending() ? ", and if it is new or has failed a test, run 'doctor'" : "";
  return id ? "waiting for robot " + std::to_string(*id) +
                  "; switch it on and put it on the centre of a field" + advice
            : client_.role().notice(now_);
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
