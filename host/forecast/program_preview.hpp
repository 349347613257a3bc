// Where the cards placed so far would take a robot. The other programs are secret, so the other
// robots are left out.
#pragma once

#include <optional>
#include <vector>

#include "host/forecast/choices.hpp"
#include "host/forecast/paths_ahead.hpp"

namespace rally {

// One register, with what the factory does in it.
struct PreviewStep {
  std::vector<Waypoint> way;
  Point at;  // afterwards
  Direction facing = Direction::north;
  int damage = 0;                  // taken in it
  std::vector<Point> checkpoints;  // taken in it
  bool destroyed = false;
};

// It is as secret as the cards.
struct ProgramPreview {
  Seat seat = 0;
  Point start;
  Direction start_facing = Direction::north;
  std::optional<Point> next_checkpoint;  // before the round
  // From register 1, up to the first empty one, the robot's destruction or its win.
  std::vector<PreviewStep> steps;
  bool wins = false;
};

// `choices` is a draft without a fault.
ProgramPreview preview_of(const Board& board, Variants variants, const SeatTurn& turn,
                          const Choices& choices);

}  // namespace rally
