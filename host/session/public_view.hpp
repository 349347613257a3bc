// What anyone in the room may see of a snapshot.
#pragma once

#include "host/session/snapshot.hpp"

namespace rally {

// It copies what is known to be public, so whatever a snapshot gains later is left out. The title
// may hold the seed, and a problem may quote a card.
inline Snapshot public_view(const Snapshot& whole) {
  Snapshot view{.source = whole.source,
                .problem = whole.problem.empty() ? "" : "See the main window",
                .timeline = {.paused = whole.timeline.paused,
                             .speed = whole.timeline.speed,
                             .marks = std::make_shared<const std::vector<Mark>>()},
                .time = whole.time,
                .state = whole.state,
                .poses = whole.poses,
                .true_poses = whole.true_poses,
                .paths_ahead = whole.paths_ahead};
  if (view.state.progress.phase == Phase::programming) {
    view.state.programs = {};
    view.paths_ahead = {};
  }
  return view;
}

}  // namespace rally
