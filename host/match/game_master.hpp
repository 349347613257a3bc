// Leads a match: it owns the deck, asks the seats, orders the cards and starts the factory's
// stages. What those do is decided by the tiles.
#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "host/match/master.hpp"
#include "host/match/seating.hpp"

namespace rally {

// Hands are secret: only the master's own recording may hear of them.
using DealObserver = std::function<void(int round, const Deal& deal)>;

class GameMaster final : public Master {
 public:
  // Throws as `check_settings` does.
  explicit GameMaster(MatchSettings settings, DealObserver on_deal = {});

  [[nodiscard]] Seats robots_needed() const override { return first_seats(settings_.seats.size()); }

  std::optional<MasterRequest> next(const BoardState& state, BoardTime now) override;
  [[nodiscard]] std::optional<BoardTime> waits_until() const override;
  OwnSeats* own_seats() override { return settings_.has_people() ? &seating_ : nullptr; }

 private:
  // What to do once the queued requests are done.
  enum class Step {
    open,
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

  // False if it must wait.
  bool take_step(const BoardState& state, BoardTime now);

  void open(const BoardState& state);
  void begin_round(const Robots& robots);
  void deal(Robots robots);
  bool program(const BoardState& state, BoardTime now);
  void play_register(const Robots& robots);
  void end_register(const Robots& robots);
  void unscramble(const Robots& robots);
  void end_round(const Robots& robots);
  void finish(std::optional<Seat> winner);
  void call_vote(BoardTime now);
  bool vote();
  void play_again();
  void announce(Phase phase);

  MatchSettings settings_;
  DealObserver on_deal_;
  Seating seating_;
  std::shared_ptr<const Board> board_;
  int checkpoints_ = 0;  // that win
  Step step_ = Step::open;
  std::deque<MasterRequest> queue_;
  Progress progress_;
  Attendance told_;
  CardsInPlay cards_;
  Seats entering_;
  std::array<Direction, max_robots> entry_facings_{};
  Seats to_grant_;
  BoardTime rest_until_{};
};

}  // namespace rally
