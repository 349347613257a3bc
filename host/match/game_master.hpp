// Leads a match: it owns the deck, asks the seats, orders the cards and starts the factory's
// stages. What those do is decided by the tiles.
#pragma once

#include <deque>
#include <memory>

#include "host/match/master.hpp"
#include "host/match/reception.hpp"
#include "host/match/round_memory.hpp"

namespace rally {

class GameMaster final : public Master {
 public:
  // Throws as `check_settings` does. `journal` may be null.
  explicit GameMaster(MatchSettings settings, MatchJournal* journal = nullptr);

  // Plays on from that round. `next` throws as `check_same_board` does.
  explicit GameMaster(SavedRound saved, MatchJournal* journal = nullptr);

  [[nodiscard]] Seats robots_needed() const override { return first_seats(settings_.seats.size()); }

  std::optional<MasterRequest> next(const BoardState& state, BoardTime now) override;
  [[nodiscard]] std::optional<BoardTime> waits_until() const override;
  OwnSeats* own_seats() override { return &seating_; }
  void hear_host(const Packet& packet, BoardTime now) override { reception_.heard(packet, now); }
  BoardTime answer_hosts(BoardTime now, Outbox& outbox) override;
  void start_over() override;
  void rule(const RulingRequest& request) override;
  [[nodiscard]] RefereeState referee_state() const override;
  bool survive_restart() override;
  [[nodiscard]] std::vector<TilePoint> tiles_missed(const Board& board) const override;

  // It is secret.
  [[nodiscard]] const Deal& latest_deal() const { return deal_; }

 private:
  // What to do once the queued requests are done.
  enum class Step {
    mend_course,
    open,
    gather,
    begin_round,
    deal,
    program,
    play_register,
    end_register,
    end_round,
    call_vote,
    vote,
    rest,
    stop,
  };

  // False if it must wait, or the queue must empty first.
  bool play_on(const BoardState& state, BoardTime now);
  bool take_step(const BoardState& state, BoardTime now);

  void mend_course(const Board& board);
  void open(const BoardState& state);
  GameState resume(SavedRound& saved, const Board& board);
  void return_to(const Keyframe& start);
  void begin_round(const Robots& robots);
  void deal(const Robots& robots);
  [[nodiscard]] Robots robots_to_start(Robots robots) const;
  bool program(const BoardState& state, BoardTime now);
  void play_register(const Robots& robots);
  void end_register(const Robots& robots);
  void unscramble(const Robots& robots);
  void end_round(const Robots& robots);
  void finish(std::optional<Seat> winner);
  void call_vote(BoardTime now);
  bool vote();
  void play_again();
  void tell_lineup();
  void announce(Phase phase);

  void note(const auto& entry) { memory_.note(entry); }

  // In game_master_rulings.cpp.
  void count_moment(const MasterRequest& request);
  [[nodiscard]] bool may_rule_now() const;
  bool take_ruling(const BoardState& state);  // false if there is none to take now
  void take(const RobotCorrection& correction, const BoardState& state);
  void take(const Rewind& rewind, const BoardState& state);
  void correct(const RobotCorrection& correction, const BoardState& state);
  void restore(const MasterRequest& news, const Robots& robots);
  void refuse_ruling(std::string reason);
  void refuse_waiting_rulings(std::string reason);

  MatchSettings settings_;
  RoundMemory memory_;
  Seating seating_;
  Reception reception_;
  std::optional<SavedRound> saved_;   // until that round has been dealt again
  std::optional<Keyframe> keyframe_;  // of the round under way
  std::shared_ptr<const Board> board_;
  int checkpoints_ = 0;  // that win
  Step step_ = Step::open;
  std::deque<MasterRequest> queue_;
  Progress progress_;
  Lineup told_;
  Deal deal_;
  CardsInPlay cards_;
  Seats entering_;
  std::array<Direction, max_robots> entry_facings_{};
  Seats to_grant_;
  Robots latest_robots_{};
  BoardTime rest_until_{};
  BoardTime latest_outage_{};  // of the line, which costs no player any time

  RefereeState referee_;
  std::deque<MasterRequest> ruling_queue_;  // goes before `queue_`
  std::vector<Keyframe> earlier_;           // the rounds that led to this one
  int rewinds_ = 0;
  int moment_ = 0;                    // as `NotedCorrection` counts
  std::size_t corrections_made_ = 0;  // of the keyframe's
};

}  // namespace rally
