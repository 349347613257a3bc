#include "host/recording/open_channels.hpp"

#include <fmt/format.h>

#include <utility>

#include "host/recording/foxglove.hpp"
#include "host/recording/recording_format.hpp"
#include "host/telemetry/motion_estimate.hpp"

namespace rally {
namespace {

constexpr const char* move_schema =
    R"({"type":"object","properties":{"seat":{"type":"integer"},"kind":{"type":"string"},)"
    R"("fields":{"type":"integer"},"duration_ms":{"type":"integer"},)"
    R"("corrected_steps":{"type":"integer"},"left_steps":{"type":"integer"},)"
    R"("right_steps":{"type":"integer"},"lost":{"type":"boolean"}}})";

constexpr const char* robots_schema =
    R"({"type":"object","properties":{"robots":{"type":"array","items":{"type":"object",)"
    R"("properties":{"seat":{"type":"integer"},"battery_mv":{"type":"integer"},)"
    R"("damage":{"type":"integer"},"lives":{"type":"integer"},)"
    R"("checkpoints":{"type":"integer"}}}}}})";

constexpr const char* link_schema =
    R"({"type":"object","properties":{"bad_frames":{"type":"integer"},"gaps":{"type":"integer"},)"
    R"("digest_mismatches":{"type":"integer"}}})";

constexpr std::array motion_words{"centre", "forward", "back", "left", "right", "about"};
static_assert(motion_words.size() == static_cast<std::size_t>(MotionKind::about) + 1);

}  // namespace

OpenChannels::OpenChannels(McapWriter& writer)
    : poses_(writer, recording_format::poses, "foxglove.FrameTransforms",
             frame_transforms_schema()),
      board_scene_(writer, "/scene/board", "foxglove.SceneUpdate", scene_update_schema()),
      robots_scene_(writer, "/scene/robots", "foxglove.SceneUpdate", scene_update_schema()),
      moves_(writer, "/measurements/moves", "rallytwin.Move", move_schema),
      robots_(writer, "/measurements/robots", "rallytwin.Robots", robots_schema),
      link_(writer, "/measurements/link", "rallytwin.Link", link_schema) {}

void OpenChannels::add_true_pose(const PoseSample& sample) {
  true_poses_ = true;
  // A fast twin drives for seconds between two ticks.
  if (batch_.due(sample.time)) {
    write_poses(sample.time, false);
  }
  batch_.add(sample);
}

void OpenChannels::write_move(BoardTime time, const ReportedMove& move) {
  const MoveReport& report = move.report;
  moves_.write(time, fmt::format(R"({{"seat":{},"kind":"{}","fields":{},"duration_ms":{},)"
                                 R"("corrected_steps":{},"left_steps":{},"right_steps":{},)"
                                 R"("lost":{}}})",
                                 move.seat + 1, motion_words[static_cast<int>(move.motion.kind)],
                                 move.motion.fields, report.duration_ms, report.corrected_steps,
                                 report.left_steps, report.right_steps, report.lost));
}

void OpenChannels::tick(BoardTime time, const BoardState& state) {
  if (state.current) {
    write_scenes(time, state);
    write_measurements(time, state);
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

void OpenChannels::write_measurements(BoardTime time, const BoardState& state) {
  std::array<RobotFigures, max_robots> figures{};
  for (const Seat seat : found_) {
    const Robot& robot = state.robots[seat];
    figures[seat] = {state.table[seat].status.battery.millivolts(), robot.damage, robot.lives,
                     robot.checkpoints};
  }
  if (std::exchange(figures_, figures) != figures) {
    std::vector<std::string> robots;
    for (const Seat seat : found_) {
      const auto& [battery_mv, damage, lives, checkpoints] = figures[seat];
      robots.push_back(
          fmt::format(R"({{"seat":{},"battery_mv":{},"damage":{},"lives":{},"checkpoints":{}}})",
                      seat + 1, battery_mv, damage, lives, checkpoints));
    }
    robots_.write(time, fmt::format(R"({{"robots":[{}]}})", fmt::join(robots, ",")));
  }
  const std::array counts{state.bad_frames, state.gaps, state.digest_mismatches};
  if (std::exchange(link_counts_, counts) != counts) {
    link_.write(time, fmt::format(R"({{"bad_frames":{},"gaps":{},"digest_mismatches":{}}})",
                                  counts[0], counts[1], counts[2]));
  }
}

}  // namespace rally
