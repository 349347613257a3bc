#include "host/recording/pose_tracks.hpp"

#include <algorithm>
#include <cmath>

namespace rally {

void PoseTracks::add(const PoseSample& sample) {
  if (!has_any_after(sample.seat, sample.time)) {
    tracks_[sample.seat].push_back(sample);
  }
}

bool PoseTracks::has_any_after(Seat seat, BoardTime time) const {
  return !tracks_[seat].empty() && tracks_[seat].back().time > time;
}

PoseTracks PoseTracks::ends() const {
  PoseTracks ends;
  for (const auto& track : tracks_) {
    if (!track.empty()) {
      ends.add(track.back());
    }
  }
  return ends;
}

std::optional<Pose> PoseTracks::at(Seat seat, BoardTime time) const {
  const auto& track = tracks_[seat];
  const auto next = std::ranges::upper_bound(track, time, {}, &PoseSample::time);
  if (next == track.begin()) {
    return track.empty() ? std::nullopt : std::optional(next->pose);
  }
  const PoseSample& last = *(next - 1);
  if (next == track.end()) {
    return last.pose;
  }
  const double share = std::chrono::duration<double>(time - last.time) / (next->time - last.time);
  const double turn =
      std::remainder(next->pose.heading_rad - last.pose.heading_rad, 2 * std::numbers::pi);
  return Pose{std::lerp(last.pose.x_mm, next->pose.x_mm, share),
              std::lerp(last.pose.y_mm, next->pose.y_mm, share),
              last.pose.heading_rad + turn * share};
}

}  // namespace rally
