#include "host/recording/pose_tracks.hpp"

#include <algorithm>
#include <cmath>

namespace rally {

Pose PoseTracks::at(Seat seat, BoardTime time) const {
  const auto& track = tracks_[seat];
  const auto next = std::partition_point(
      track.begin(), track.end(), [time](const Sample& sample) { return sample.time <= time; });
  if (next == track.begin()) {
    return track.empty() ? Pose{} : next->pose;
  }
  const Sample& last = *(next - 1);
  if (next == track.end()) {
    return last.pose;
  }
  const double share = std::chrono::duration<double>(time - last.time) / (next->time - last.time);
  const double turn =
      std::remainder(next->pose.heading_rad - last.pose.heading_rad, 2 * std::numbers::pi);
  return {std::lerp(last.pose.x_mm, next->pose.x_mm, share),
          std::lerp(last.pose.y_mm, next->pose.y_mm, share), last.pose.heading_rad + turn * share};
}

}  // namespace rally
