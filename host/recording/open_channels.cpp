#include "host/recording/open_channels.hpp"

#include <utility>

#include "host/recording/foxglove.hpp"
#include "host/recording/recording_format.hpp"
#include "host/telemetry/motion_estimate.hpp"

namespace rally {

OpenChannels::OpenChannels(McapWriter& writer)
    : poses_(writer, recording_format::poses, "foxglove.FrameTransforms",
             frame_transforms_schema()),
      board_scene_(writer, "/scene/board", "foxglove.SceneUpdate", scene_update_schema()),
      robots_scene_(writer, "/scene/robots", "foxglove.SceneUpdate", scene_update_schema()),
      measurements_(writer) {}

void OpenChannels::add_true_pose(const PoseSample& sample) {
  true_poses_ = true;
  // A fast twin drives for seconds between two ticks.
  if (batch_.due(sample.time)) {
    write_poses(sample.time, false);
  }
  batch_.add(sample);
}

void OpenChannels::tick(BoardTime time, const BoardState& state) {
  if (state.current) {
    write_scenes(time, state);
  }
  if (batch_.due(time)) {
    if (!true_poses_) {
      estimate_poses(time, state);
    }
    write_poses(time, false);
  }
}

void OpenChannels::write_poses(BoardTime time, bool of_all) {
  if (const std::string json = batch_.take(time, of_all); !json.empty()) {
    poses_.write(time, json);
  }
}

void OpenChannels::estimate_poses(BoardTime time, const BoardState& state) {
  for (const Seat seat : found_) {
    const Pose pose = estimate_pose(state.table[seat], time);
    const std::optional<Pose> before = std::exchange(estimates_[seat], pose);
    if (!before || before->x_mm != pose.x_mm || before->y_mm != pose.y_mm ||
        before->heading_rad != pose.heading_rad) {
      batch_.add({seat, time, pose});
    }
  }
}

void OpenChannels::write_scenes(BoardTime time, const BoardState& state) {
  if (state.board && state.board != board_) {
    if (!board_ || *board_ != *state.board) {
      board_scene_.write(time, board_scene_json(*state.board, time));
    }
    board_ = state.board;
  }
  Seats found;
  for (const Seat seat : all_seats) {
    if (state.table[seat].found) {
      found.add(seat);
    }
  }
  if (std::exchange(found_, found) != found) {
    robots_scene_.write(time, robots_scene_json(found, time));
  }
}

}  // namespace rally
