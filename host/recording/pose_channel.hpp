// Robots' poses as `foxglove.FrameTransforms` in JSON: from the frame `board` to `robot_1` and so
// on, in metres. Other tools draw by them, and a replay takes a twin's true poses from them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "host/recording/pose_tracks.hpp"

namespace rally {

std::string robot_frame(Seat seat);

// Gathers samples, and passes on some ten a second of each robot that moves.
class PoseBatch {
 public:
  // In order of time.
  void add(const PoseSample& sample);

  [[nodiscard]] bool due(BoardTime now) const;

  // Empty if there is nothing to tell. Now and then it tells of robots at rest too, for a tool
  // that starts in the middle.
  std::string take(BoardTime now, bool of_all = false);

 private:
  struct Track {
    std::optional<PoseSample> latest;
    bool told = true;
  };

  std::array<Track, max_robots> tracks_;
  std::vector<PoseSample> kept_;  // where a robot sets off or jumps
  BoardTime taken_at_{};
  BoardTime all_told_at_{};
};

// Reads what `PoseBatch` has written, up to anything else.
void read_poses(std::string_view json, PoseTracks& tracks);

}  // namespace rally
