// What the referee can rule, what that does to a robot, and what forbids it.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "firmware/protocol/ruling_messages.hpp"
#include "host/telemetry/board_state.hpp"

namespace rally {

// What it leaves out stays as it is when the ruling takes effect.
struct RobotCorrection {
  Seat seat = 0;
  std::optional<Point> at;  // it brings back a robot that is not on the board
  std::optional<Direction> facing;
  std::optional<int> damage;
  std::optional<int> lives;
  std::optional<int> checkpoints;

  friend bool operator==(const RobotCorrection&, const RobotCorrection&) = default;
};

using RulingRequest = std::variant<RobotCorrection, Rewind>;

struct RefereeState {
  bool may_rule = false;  // this PC leads a match that is under way
  int first_round = 0;    // that play can go back to
  int round = 0;
  std::vector<RulingRequest> waiting;  // for the card or stage under way
  int refusals = 0;                    // of rulings that were no longer possible by then
  std::string latest_refusal;
};

// Locks follow the damage. The tenth damage destroys, and with no lives the robot is out.
Robot corrected_robot(Robot robot, const RobotCorrection& correction);

// In words for the referee, why that cannot be; empty if it can. `state` knows its board.
std::string fault_in(const RobotCorrection& correction, const BoardState& state);

}  // namespace rally
