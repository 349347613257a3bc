// Plays the rules on the PC, at once, for bots and previews. It runs the tiles' own conductor and
// steps; only the mesh between them is a loop.
#pragma once

#include <vector>

#include "firmware/rules/conductor.hpp"
#include "firmware/rules/steps.hpp"
#include "host/board/board.hpp"
#include "host/forecast/register_script.hpp"

namespace rally {

class Forecast final : private Venue, private WholeFloor {
 public:
  // `board` must outlive the forecast.
  explicit Forecast(const Board& board);
  Forecast(const Forecast&) = delete;
  Forecast& operator=(const Forecast&) = delete;

  void restore(const GameState& state);
  void play(const Job& job);

  // Stops, as a match would, after the card or stage that wins.
  void play_register(const Plays& plays, int register_number);

  [[nodiscard]] const Robots& robots() const { return conductor_.robots(); }
  [[nodiscard]] std::optional<Seat> winner() const {
    return winner_of(robots(), variants_.checkpoints_to_win(checkpoints_));
  }

  // Since the last restore, in order.
  [[nodiscard]] const std::vector<Report>& changes() const { return changes_; }

 private:
  void send(const Request& request) override;
  void announce(const Report& change) override { changes_.push_back(change); }
  void announce(const BeamEnd& /*beam*/) override {}
  void finish_job();

  [[nodiscard]] const Field& field_at(Point at) const override;

  // The board's fields row by row, since every step of every rule looks one up.
  Point corner_;
  unsigned width_;
  std::vector<const Field*> fields_;
  int checkpoints_;
  Variants variants_;
  Survey survey_;
  Robots on_fields_{};
  Conductor conductor_;
  std::vector<Report> changes_;
};

}  // namespace rally
