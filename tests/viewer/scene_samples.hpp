// Snapshots made by hand, for the tests of the scene and its pictures.
#pragma once

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <memory>

#include "host/session/snapshot.hpp"
#include "viewer/scene/view.hpp"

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

// A camera at `eye` with a wide lens, as those that follow a robot have.
inline View looking(glm::vec3 eye, glm::vec3 target, float aspect = 1) {
  View view{.eye = eye};
  view.right = glm::normalize(glm::cross(target - eye, {0, 0, 1}));
  view.up = glm::normalize(glm::cross(view.right, target - eye));
  view.table_to_clip =
      glm::perspective(0.9F, aspect, 5.0F, 1e4F) * glm::lookAt(eye, target, view.up);
  return view;
}

}  // namespace rally
