// The channels of a recording that spell out for other tools what its bytes mean: poses, the board
// and the robots in 3D, and measurements.
#pragma once

#include <string>

#include "host/recording/measurement_channels.hpp"
#include "host/recording/pose_channel.hpp"

namespace rally {

class OpenChannels {
 public:
  explicit OpenChannels(McapWriter& writer);

  // Once there has been one, no pose is estimated.
  void add_true_pose(const PoseSample& sample);
  MeasurementChannels& measurements() { return measurements_; }

  // Call often. It writes what has changed.
  void tick(BoardTime time, const BoardState& state);

  // Those that are waiting, or those of all robots.
  void write_poses(BoardTime time, bool of_all);

 private:
  void estimate_poses(BoardTime time, const BoardState& state);
  void write_scenes(BoardTime time, const BoardState& state);

  JsonChannel poses_;
  JsonChannel board_scene_;
  JsonChannel robots_scene_;
  MeasurementChannels measurements_;
  PoseBatch batch_;
  bool true_poses_ = false;

  // As last written.
  std::array<std::optional<Pose>, max_robots> estimates_{};
  std::shared_ptr<const Board> board_;
  Seats found_;
};

}  // namespace rally
