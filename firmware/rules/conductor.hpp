// Takes a job through its phases. Each phase sends requests to fields and ends when every one is
// answered. The conductor knows the robots from those replies, and never sees a field.
#pragma once

#include <array>
#include <optional>

#include "firmware/rules/entry.hpp"
#include "firmware/rules/jobs.hpp"
#include "firmware/rules/records.hpp"
#include "firmware/rules/simultaneous.hpp"
#include "firmware/rules/survey.hpp"

namespace rally {

// Front and rear beam and four looks, for every robot.
inline constexpr int max_requests_per_phase = 6 * max_robots;

// Where the conductor works: the mesh, or the host's forecast.
class Venue {
 public:
  // The reply may be handed to the conductor before this returns.
  virtual void send(const Request& request) = 0;
  virtual void announce(const Report& change) = 0;
  virtual void announce(const BeamEnd& beam) = 0;

 protected:
  ~Venue() = default;
};

class Conductor {
 public:
  Conductor(Venue& venue, const Survey& survey) : venue_(venue), survey_(survey) {}

  // A job may start once `advance` has returned false.
  void start(const Order& order);
  void start(const FactoryElement& element);
  void start(const Enter& enter);
  void start(const Prepare& prepare);
  void start(const Grant& grant);
  void start(const GameState& state);  // which must last until the job is over

  void accept(const Reply& reply);

  // True while replies are outstanding. Otherwise `robots` is a state that can be driven to.
  [[nodiscard]] bool waiting() const { return outstanding_ > 0; }

  // Begins the next phase; not while waiting. Returns false if the job is done.
  bool advance();

  [[nodiscard]] const Robots& robots() const { return robots_; }

 private:
  // What the intents that are being gathered are for.
  enum class Gathering : std::uint8_t { nothing, row, belts, pushers };

  struct Entering {
    Enter order;
    EntrySearch search;
  };

  void send(const Request& request);
  void take(const QueryResponse& response);
  void take(const Report& report);
  void take(const BeamEnd& beam);
  void record(Report report);
  void amend(Seat seat, const Robot& robot, Cause cause);
  void amend_all(void (*rule)(Robot&), Cause cause);

  // Moving, in conductor_moves.cpp.
  void ask_row(Seat seat, Direction direction, Force force, Cause cause);
  void commit_intents();
  void commit_row(const QueryResponse& intent);
  void shift(Seat seat, Point to, Direction direction, Cause cause);
  void note_landing(const Report& report);
  void drive_one_field();
  void jump(Seat seat);

  // Beams, in conductor_beams.cpp.
  [[nodiscard]] Laser line_from(Seat seat, Direction direction) const;
  [[nodiscard]] std::optional<Option> weapon_of(Seat seat) const;
  void fire_lasers();
  void fire_robot(Seat seat);
  void fire_radio(Seat seat);
  void strike(const BeamEnd& beam, Seat target);
  void hurt(Seat seat, int points, Direction side);
  void deal_damage();
  void interfere();
  void blast(Seat shooter);

  void act_on_fields();
  void reach_for_checkpoints();
  void take_reached();
  void try_entry();
  void place_restored();

  Venue& venue_;
  const Survey& survey_;
  Robots robots_{};
  std::array<Footing, max_robots> footings_{};
  Variants variants_;
  int outstanding_ = 0;

  // The job.
  Stage stage_ = Stage::cards;
  std::uint8_t register_number_ = 1;
  Seat driver_ = 0;
  Direction drive_direction_ = Direction::north;
  bool may_ram_ = false;

  // Work that is left. `advance` takes the first of these that there is.
  Gathering gathering_ = Gathering::nothing;
  Seats damaged_;
  Seats interfered_;
  Seats reached_;  // the next checkpoint, with an arm
  bool to_act_ = false;
  Seats jumping_;
  int fields_left_ = 0;
  Seats sliding_;
  int quarters_left_ = 0;
  Seats to_push_;
  Seats to_blast_;  // the shooters
  Seats to_beam_;
  std::optional<Entering> entering_;
  const Robots* restoring_ = nullptr;

  Intents intents_{};
  Seat row_leader_ = 0;
  Cause row_cause_ = Cause::card;
  std::array<std::uint8_t, max_robots> damage_{};
  std::array<Direction, max_robots> travel_{};  // how each last moved, or is about to be pushed
  Seats tractors_firing_;                       // their target was adjacent in this register
  std::array<SmallSet<Direction>, max_robots> spent_shields_{};  // in this register
  std::array<Seat, max_robots> blasted_{};                       // by shooter
  std::array<std::optional<Seat>, max_robots> controllers_{};    // as the laser stage leaves them
  Seats scrambled_;
};

}  // namespace rally
