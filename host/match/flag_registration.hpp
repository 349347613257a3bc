// Leads the setting of a course: all flags are pulled, and each is numbered as its switch closes.
// The board hears of the numbers only once the player has confirmed them.
#pragma once

#include <deque>

#include "host/match/flag_registration_state.hpp"
#include "host/match/master.hpp"

namespace rally {

class FlagRegistration final : public Master {
 public:
  // Throws std::invalid_argument if the board has too few sockets for a race.
  explicit FlagRegistration(const Board& board);

  [[nodiscard]] Seats robots_needed() const override { return {}; }

  // Throws std::runtime_error if a match has begun.
  std::optional<MasterRequest> next(const BoardState& state, BoardTime now) override;

  [[nodiscard]] std::optional<BoardTime> waits_until() const override {
    return state_.running() ? std::optional(BoardTime::max()) : std::nullopt;
  }

  // After every message, so that no switch is missed.
  void follow(const BoardState& state);

  // Each does nothing where the state does not allow it. Once confirmed, it runs to its end.
  void confirm();
  void cancel();

  [[nodiscard]] const FlagRegistrationState& state() const { return state_; }

 private:
  using Step = FlagRegistrationState::Step;

  std::optional<MasterRequest> next_of_opening(const BoardState& state);
  void number(const std::vector<Point>& flags);
  [[nodiscard]] std::vector<Point> numbered_places(const Board& board) const;

  FlagRegistrationState state_;
  std::deque<MasterRequest> queue_{RegisterAll{}};
  bool opened_ = false;
  bool listening_ = false;  // the board has told of all its flags
  bool cleared_ = false;    // they have all been out at once
  std::optional<std::vector<Point>> seen_;
};

}  // namespace rally
