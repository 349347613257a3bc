// The true poses that a twin has reported, to look up by time.
#pragma once

#include <array>
#include <vector>

#include "host/telemetry/probe.hpp"

namespace rally {

class PoseTracks {
 public:
  // In order of time.
  void add(Seat seat, BoardTime time, const Pose& pose) { tracks_[seat].push_back({time, pose}); }

  [[nodiscard]] Pose at(Seat seat, BoardTime time) const;

 private:
  struct Sample {
    BoardTime time{};
    Pose pose;
  };

  std::array<std::vector<Sample>, max_robots> tracks_;
};

}  // namespace rally
