// Whose strategy is looked at, the weights that the user has given the bots, and what the 3D view
// shows of it.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "host/bots/reasoning.hpp"
#include "host/bots/weights.hpp"
#include "host/session/snapshot.hpp"
#include "viewer/panels/standing_query.hpp"

namespace rally {

struct StrategyMarks;

class StrategyDesk {
 public:
  // Between frames. `open`: the tab is shown. True if the marks have changed.
  bool advance(const Snapshot& snapshot, const CommandSink& send, bool open, bool potential,
               double seconds);

  void choose(Seat seat) { chosen_ = seat; }
  [[nodiscard]] Seat seat() const { return seat_; }

  // Of that seat; null if there is none.
  [[nodiscard]] const Reasoning* reasoning() const;

  // As the user has set them, or else as the bot had them in the round that is shown.
  [[nodiscard]] BotWeights weights() const;
  void retune(const BotWeights& weights, const CommandSink& send);

  [[nodiscard]] const std::shared_ptr<const StrategyMarks>& marks() const { return marks_; }

 private:
  // What the potential field on the floor was worked out for.
  struct FieldKey {
    std::shared_ptr<const Board> board;
    int checkpoint = 0;
    float belt_bias = 0;

    friend bool operator==(const FieldKey&, const FieldKey&) = default;
  };

  [[nodiscard]] Seat seat_to_show(const BoardState& state) const;

  std::optional<Seat> chosen_;
  Seat seat_ = 0;
  StandingQuery<bool> query_;
  std::shared_ptr<const ReasoningPage> page_;
  std::array<std::optional<BotWeights>, max_robots> set_;
  FieldKey field_;
  std::shared_ptr<const StrategyMarks> marks_;
};

// A match that this PC leads is under way, so its bots can be given other weights.
bool can_retune(const Snapshot& snapshot);

// What a program was sent tells its hand, and a card on its flywheel is still secret.
bool lines_are_secret(const Snapshot& snapshot, Seat seat);

}  // namespace rally
