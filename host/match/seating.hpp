// The master's side of the seats: it hands out the turns, has the bots answer, takes the people's
// answers and votes, and keeps the timer.
#pragma once

#include <memory>

#include "firmware/protocol/lineup.hpp"
#include "host/bots/bot.hpp"
#include "host/match/deck.hpp"
#include "host/match/match_start.hpp"
#include "host/match/own_seats.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

inline constexpr std::chrono::seconds programming_timer{30};

class Seating final : public OwnSeats {
 public:
  explicit Seating(const MatchSettings& settings);

  [[nodiscard]] std::vector<OwnSeat> own_seats() const override;
  void act(Seat seat, const SeatAction& action) override;

  // `board` must outlive the match.
  void begin_match(const Board& board, std::uint64_t seed);

  // How a robot is brought in. A person can still turn it while programming.
  Direction entry_facing(Seat seat, const Robot& robot, int round);

  // `entering` may choose their facing.
  void begin_programming(int round, const Robots& robots, const Deal& deal, Seats entering);

  // Lets the bots answer and the timer run. True once all have confirmed.
  bool programmed(BoardTime now, bool held);

  // Between `programmed` and `end_programming`.
  [[nodiscard]] const SeatTurn& turn(Seat seat) const { return *chairs_[seat].view.turn; }
  [[nodiscard]] const Choices& choices(Seat seat) const { return chairs_[seat].view.draft; }
  [[nodiscard]] bool ran_out_of_time(Seat seat) const { return chairs_[seat].timed_out; }
  void end_programming();

  // False if there is nobody to vote.
  bool begin_vote();

  // None while it is open. It takes everyone to play again.
  [[nodiscard]] std::optional<bool> verdict() const;
  void end_vote() { voting_ = false; }

  [[nodiscard]] Attendance attendance() const;

  // When `programmed` must next be called if nobody acts.
  [[nodiscard]] BoardTime deadline() const;

 private:
  struct Chair {
    OwnSeat view;
    bool person = false;
    std::unique_ptr<Bot> bot;  // a person's is the stand-in
    std::vector<Card> second_hand;
    bool timed_out = false;
    std::optional<bool> vote;
  };

  static bool is_open(const Chair& chair, int round);
  static void take(Chair& chair, const seat_action::Draft& draft);
  static void take(Chair& chair, const seat_action::Confirm& confirm);
  static void take(Chair& chair, const seat_action::Recompile& recompile);
  static void take(Chair& chair, const seat_action::SetAway& away) { chair.view.away = away.away; }
  void take(Chair& chair, const seat_action::Vote& vote) const;
  void take(Chair& /*chair*/, const seat_action::StartNow& /*now*/) { impatient_ = true; }

  [[nodiscard]] Random random_for(Seat seat, int round, int decision) const;
  void let_bot_choose(Chair& chair);
  void run_timer(Chair& last, BoardTime now, bool held);
  [[nodiscard]] Seats voters() const;

  MatchSettings settings_;
  std::uint64_t seed_ = 0;
  std::vector<Chair> chairs_;
  bool impatient_ = false;
  bool voting_ = false;
  std::optional<BoardTime> time_left_;
  std::optional<BoardTime> counted_to_;  // none while the timer stands
};

}  // namespace rally
