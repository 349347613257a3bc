// Snapshots made by hand, for the tests of the scene and its pictures.
#pragma once

#include <memory>

#include "host/session/snapshot.hpp"

namespace rally {

// In the cards of register 1, at 100 s.
inline Snapshot running_on(const Board& board) {
  Snapshot snapshot;
  snapshot.time = std::chrono::seconds(100);
  snapshot.state.board = std::make_shared<Board>(board);
  snapshot.state.progress.phase = Phase::running;
  return snapshot;
}

inline void put_robot(Snapshot& snapshot, Seat seat, Point at) {
  snapshot.state.robots[seat] = {.presence = Presence::playing, .at = at};
  snapshot.state.table[seat] = {.found = true, .at = at, .purpose = Purpose::play};
  snapshot.poses[seat] = pose_on(at, Direction::north);
}

inline void lay_belt(Board& board, Point at, Direction exit, Floor floor = Floor::belt) {
  board.field(at)->floor = floor;
  board.field(at)->exit = exit;
}

}  // namespace rally
