// Leads a match: it owns the deck, asks the seats, orders the cards and starts the factory's
// stages. What those do is decided by the tiles.
#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "host/bots/bot.hpp"
#include "host/match/deck.hpp"
#include "host/match/master.hpp"
#include "host/match/match_start.hpp"

namespace rally {

// Hands are secret: only the master's own recording may hear of them.
using DealObserver = std::function<void(int round, const Deal& deal)>;

class GameMaster final : public Master {
 public:
  explicit GameMaster(MatchSettings settings, DealObserver on_deal = {});

  [[nodiscard]] Seats robots_needed() const override { return first_seats(settings_.seats.size()); }

  std::optional<MasterRequest> next(const BoardState& state) override;

 private:
  // What to do once the queued requests are done.
  enum class Step { open, begin_round, program, play_register, end_register, end_round, stop };

  void open(const BoardState& state);
  void begin_round(const Robots& robots);
  void program(Robots robots);
  void play_register(const Robots& robots);
  void end_register(const Robots& robots);
  void end_round(const Robots& robots);
  void finish(std::optional<Seat> winner);
  [[nodiscard]] int seats() const { return static_cast<int>(settings_.seats.size()); }
  void announce(Phase phase);
  Random random_for(Seat seat, int decision) const;

  MatchSettings settings_;
  DealObserver on_deal_;
  std::shared_ptr<const Board> board_;
  int checkpoints_ = 0;
  std::vector<std::unique_ptr<Bot>> bots_;
  Step step_ = Step::open;
  std::deque<MasterRequest> queue_;
  Progress progress_;
  Programs programs_{};
  std::array<Direction, max_robots> entry_facings_{};
};

}  // namespace rally
