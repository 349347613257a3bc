// The channels of a recording that spell out for other tools what its bytes mean: poses, the board
// and the robots in 3D, and measurements.
#pragma once

#include <string>

#include "host/recording/mcap_writer.hpp"
#include "host/recording/pose_channel.hpp"
#include "host/telemetry/reported_move.hpp"

namespace rally {

// A channel of JSON messages, with its schema.
class JsonChannel {
 public:
  JsonChannel(McapWriter& writer, const char* topic, const char* type, const std::string& schema)
      : writer_(writer), id_(writer.add_channel(topic, "json", {type, "jsonschema", schema})) {}

  void write(BoardTime time, const std::string& json) {
    writer_.write(id_, std::chrono::nanoseconds(time).count(), bytes_of(json));
  }

 private:
  McapWriter& writer_;
  std::uint16_t id_;
};

class OpenChannels {
 public:
  explicit OpenChannels(McapWriter& writer);

  // Once there has been one, no pose is estimated.
  void add_true_pose(const PoseSample& sample);
  void write_move(BoardTime time, const ReportedMove& move);

  // Call often. It writes what has changed.
  void tick(BoardTime time, const BoardState& state);

  // Those that are waiting, or those of all robots.
  void write_poses(BoardTime time, bool of_all);

 private:
  struct RobotFigures {
    int battery_mv = 0;
    int damage = 0;
    int lives = 0;
    int checkpoints = 0;

    friend bool operator==(const RobotFigures&, const RobotFigures&) = default;
  };

  void estimate_poses(BoardTime time, const BoardState& state);
  void write_scenes(BoardTime time, const BoardState& state);
  void write_measurements(BoardTime time, const BoardState& state);

  JsonChannel poses_;
  JsonChannel board_scene_;
  JsonChannel robots_scene_;
  JsonChannel moves_;
  JsonChannel robots_;
  JsonChannel link_;
  PoseBatch batch_;
  bool true_poses_ = false;

  // As last written.
  std::array<std::optional<Pose>, max_robots> estimates_{};
  std::shared_ptr<const Board> board_;
  Seats found_;
  std::array<RobotFigures, max_robots> figures_{};
  std::optional<std::array<int, 3>> link_counts_;
};

}  // namespace rally
