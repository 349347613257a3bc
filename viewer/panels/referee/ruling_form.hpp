// The entries of the referee's panel, and in words what they would do.
#pragma once

#include <string>
#include <vector>

#include "host/match/ruling.hpp"

namespace rally {

struct RulingForm {
  RobotCorrection correction;
  std::string field;  // as typed; empty to leave the robot where it is
  int rounds_back = 0;
  bool new_deal = false;

  // It forgets what was entered for the robot before.
  void choose(Seat seat);

  // A click on the board chooses the robot that is there, or else that field for the chosen one.
  void pick(Point at, const Robots& robots);

  // Sets the correction's field from the text.
  void read_field();

  [[nodiscard]] bool has_entries() const;

  // In words; empty if it can be applied.
  [[nodiscard]] std::string fault(const BoardState& state) const;

  // As "Moves Red from 3,7 to 4,7", with what follows from it.
  [[nodiscard]] std::vector<std::string> preview(const BoardState& state) const;

  [[nodiscard]] Rewind rewind(const RefereeState& referee) const;
};

// When a ruling that is made now takes effect, and what that means for the players.
std::string ruling_timing(const BoardState& state);

// Why this PC cannot rule; empty if it can.
std::string why_no_rulings(const RefereeState& referee, const BoardState& state);

}  // namespace rally
