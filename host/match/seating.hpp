// The master's side of the seats: it hands out the turns, has the bots answer, takes the people's
// answers and votes, and keeps the timer.
#pragma once

#include <memory>

#include "firmware/protocol/lineup.hpp"
#include "host/bots/bot.hpp"
#include "host/match/keyframe.hpp"
#include "host/match/own_seats.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

struct AgentAnswer;

inline constexpr std::chrono::seconds programming_timer{30};

class Seating final : public OwnSeats {
 public:
  // What is at the other end of a client or remote seat.
  enum class Pc : std::uint8_t { none, gone, person, bot };

  // `journal` may be null.
  explicit Seating(const MatchSettings& settings, MatchJournal* journal = nullptr);

  [[nodiscard]] std::vector<OwnSeat> own_seats() const override;
  void act(Seat seat, const SeatAction& action) override;

  [[nodiscard]] Seats client_seats() const;
  void set_client(Seat seat, Pc pc);
  void act_for(Seat seat, const SeatAction& action);
  [[nodiscard]] const OwnSeat& view(Seat seat) const { return chairs_[seat].view; }

  // A client numbers the drafts of a turn, to learn which has arrived.
  void take_edition(Seat seat, int round, std::uint8_t edition);
  [[nodiscard]] std::uint8_t edition(Seat seat) const { return chairs_[seat].edition; }

  // Null without agent and remote seats.
  [[nodiscard]] AgentHall* hall() const { return hall_.get(); }

  // That the player of such a seat has given itself; empty if none.
  [[nodiscard]] const std::string& given_name(Seat seat) const { return chairs_[seat].given_name; }

  // Play is to wait for the PCs of these seats, and for every remote seat.
  void await(Seats seats) {
    awaited_ = {static_cast<std::uint8_t>((seats.bits & client_seats().bits) | remote_seats_.bits)};
  }
  [[nodiscard]] Seats awaited() const { return awaited_; }
  [[nodiscard]] bool waiting() const { return awaited_.any(); }

  // True once they are all there, or the wait is over.
  bool gathered(BoardTime now);

  // `board` must outlive the match.
  void begin_match(const Board& board, std::uint64_t seed);

  // How a robot is brought in. A person can still turn it while programming.
  Direction entry_facing(Seat seat, const Robot& robot, int round);

  // `entering` may choose their facing.
  void begin_programming(int round, const Robots& robots, const Deal& deal, Seats entering);

  // After a ruling, every seat is asked again. A draft stays if it is still within the rules.
  void reopen(int round, const Robots& robots, const Deal& deal, Seats entering);

  // Before anyone has acted: what was drawn and confirmed before stays so.
  void repeat(const SavedRound& saved);

  // Lets the bots answer and the timer run. True once all have confirmed.
  bool programmed(BoardTime now, bool held);

  // The time since the latest call of that does not count.
  void skip_timer() { counted_to_.reset(); }

  // Between `programmed` and `end_programming`.
  [[nodiscard]] const SeatTurn& turn(Seat seat) const { return *chairs_[seat].view.turn; }
  [[nodiscard]] const Choices& choices(Seat seat) const { return chairs_[seat].view.draft; }
  void end_programming();

  // There is none if there is nobody to vote.
  void begin_vote();

  // None while it is open. It takes everyone to play again.
  [[nodiscard]] std::optional<bool> verdict() const;
  void end_vote();

  // Trades turns and answers with the hall, as `gathered` and `programmed` do by themselves. False
  // while a program thinks.
  bool attend(BoardTime now);

  [[nodiscard]] Attendance attendance() const;

  // With the weights that the bots have now.
  [[nodiscard]] const std::vector<SeatDetails>& details() const { return settings_.details; }

  // When `gathered` or `programmed` must next be called if nobody acts.
  [[nodiscard]] BoardTime deadline() const;

 private:
  struct Chair {
    OwnSeat view;
    bool person = false;
    std::unique_ptr<Bot> bot;  // a person's is the stand-in
    std::vector<Card> second_hand;
    std::optional<Pc> client;  // none for a seat of this PC
    std::uint8_t edition = 0;
    std::optional<bool> vote;
    bool in_hall = false;
    std::string given_name;

    [[nodiscard]] bool vacant() const { return client == Pc::none || client == Pc::gone; }
  };

  static void take(Chair& chair, const seat_action::Draft& draft);
  void take(Chair& chair, const seat_action::Confirm& confirm);
  void take(Chair& chair, const seat_action::Recompile& recompile);
  static void take(Chair& chair, const seat_action::SetAway& away) { chair.view.away = away.away; }
  void take(Chair& chair, const seat_action::Vote& vote) const;
  void take(Chair& /*chair*/, const seat_action::StartNow& /*now*/) { awaited_ = {}; }
  void take(Chair& chair, const seat_action::Retune& retune);

  [[nodiscard]] Random random_for(Seat seat, int round, int decision) const;
  void seat_bot(Chair& chair) const;
  void confirm(Chair& chair, const Choices& choices, Decision::Author author,
               std::shared_ptr<const Reasoning> reasoning = nullptr);
  void recompile_for(Chair& chair);
  void note_hand(const Chair& chair);
  void let_bot_choose(Chair& chair);
  void run_timer(Chair& last, BoardTime now, bool held);
  void stop_timer();
  [[nodiscard]] Seats voters() const;
  [[nodiscard]] OwnSeat shown(const Chair& chair) const;
  [[nodiscard]] BoardTime timer_deadline() const;

  // In seating_agents.cpp.
  void open_hall();
  void leave_hall();  // play goes on
  void show_hall();
  bool hear_hall();  // false if nothing has come
  void take(Chair& chair, const AgentAnswer& answer);

  MatchSettings settings_;
  MatchJournal* journal_;
  std::uint64_t seed_ = 0;
  std::shared_ptr<Course> course_;
  std::vector<Chair> chairs_;
  Seats awaited_;
  Seats recompiled_;  // in this round, even if a ruling has taken their turns since
  std::optional<BoardTime> wait_until_;
  bool voting_ = false;
  std::optional<BoardTime> time_left_;
  std::optional<BoardTime> counted_to_;  // none while the timer stands
  std::shared_ptr<AgentHall> hall_;
  Seats remote_seats_;
  BoardTime hall_due_ = BoardTime::max();
};

}  // namespace rally
