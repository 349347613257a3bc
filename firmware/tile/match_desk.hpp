// Serves the master: takes one request at a time, has the conductor play it over the mesh, and
// keeps the robots on the table in step with it.
#pragma once

#include <array>
#include <optional>

#include "firmware/protocol/inspection_messages.hpp"
#include "firmware/protocol/match_messages.hpp"
#include "firmware/rules/conductor.hpp"
#include "firmware/tile/flag_desk.hpp"
#include "firmware/tile/fleet.hpp"
#include "firmware/tile/laser_cue.hpp"
#include "firmware/tile/open_requests.hpp"
#include "firmware/tile/roll_call.hpp"

namespace rally {

class MatchDesk final : private Venue {
 public:
  MatchDesk(Node& node, Audience& audience, Fleet& fleet, const RollCall& roll_call,
            FlagDesk& flags, LaserCue& laser_cue)
      : node_(node),
        audience_(audience),
        fleet_(fleet),
        flags_(flags),
        laser_cue_(laser_cue),
        outline_(roll_call.outline()),
        conductor_(*this, roll_call.survey()) {}

  // A request that comes again, with the same `id`, is answered again and not run again. That is
  // also how a master that waits for its players shows that it is still there.
  void handle(const MasterRequest& request, Audience::Host& host, std::uint8_t id, Instant now);
  void handle(const Reply& reply, std::uint8_t id);

  // In a new epoch the tiles get the robots back, and once they have them, the open requests.
  void stop_waiting() { placing_ = 0; }
  void place_robots();
  [[nodiscard]] bool placing() const { return placing_ > 0; }
  void resume(Instant now);

  [[nodiscard]] bool awaits_replies() const { return placing() || conductor_.waiting(); }

  Deadline run(Instant now);

  // While a job is being decided no trip should start, so that a Move 3 is driven in one go.
  [[nodiscard]] bool deciding() const { return state_ == State::deciding && !traffic_behind_; }

  [[nodiscard]] DeskState state() const { return state_; }
  [[nodiscard]] bool between_matches() const;
  [[nodiscard]] const Checkpoints& course() const { return flags_.course(); }
  [[nodiscard]] Address master() const { return master_ != nullptr ? master_->address : Address{}; }
  [[nodiscard]] const Robots& robots() const { return conductor_.robots(); }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] const Program& program(Seat seat) const { return programs_[seat]; }
  [[nodiscard]] Variants variants() const { return restoring_.variants; }
  [[nodiscard]] const Lineup& lineup() const { return lineup_; }
  [[nodiscard]] FactoryElement stage() const { return stage_; }

 private:
  using State = DeskState;

  void send(const Request& request) override;
  void announce(const Report& change) override;
  void announce(const BeamEnd& beam) override;

  bool proceed(Instant now);
  [[nodiscard]] bool possible(const MasterRequest& request) const;
  [[nodiscard]] Robots robots_on_table() const;
  [[nodiscard]] bool needs_robots_still() const;
  void answer(Audience::Host& host, std::uint8_t id, Done::Result result);

  void begin(const RegisterAll& claim);
  void begin(const Summon& summon);
  void begin(const AskSwitches& question) { flags_.begin(question); }
  void begin(const CheckpointNumber& part) { flags_.begin(part); }
  void begin(const Restore& part);
  void begin(const ProgramSequence& sequence);
  void begin(const Progress& progress);
  void begin(const FactoryElement& element);
  void begin(const SeatName& name);
  void begin(const Attendance& attendance);
  void begin(const Ruling& ruling) { audience_.publish(ruling); }
  void begin(const Rewind& rewind) { audience_.publish(rewind); }

  // Every job is news, so that a watcher can give it to a twin.
  template <class Task>
  void begin(const Task& task) {
    audience_.publish(task);
    conductor_.start(task);
  }

  Node& node_;
  Audience& audience_;
  Fleet& fleet_;
  FlagDesk& flags_;
  LaserCue& laser_cue_;
  const Outline& outline_;
  Conductor conductor_;
  OpenRequests open_requests_;
  Seats on_tiles_;  // as their replies say
  std::uint8_t placing_ = 0;

  Audience::Host* master_ = nullptr;
  Instant master_served_at_;
  MasterRequest request_;
  std::uint8_t request_id_ = 0;
  State state_ = State::idle;
  bool traffic_behind_ = false;
  Deadline shown_until_;

  std::optional<Summon> summoned_;
  GameState restoring_;
  Progress progress_;
  Lineup lineup_;
  std::array<Program, max_robots> programs_{};
  FactoryElement stage_;
};

}  // namespace rally
