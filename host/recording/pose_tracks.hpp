// The true poses that a twin has reported, to look up by time.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "host/telemetry/probe.hpp"

namespace rally {

struct PoseSample {
  Seat seat = 0;
  BoardTime time{};
  Pose pose;
};

class PoseTracks {
 public:
  // One that is older than its robot's last is left out.
  void add(const PoseSample& sample);

  // None for a robot without samples.
  [[nodiscard]] std::optional<Pose> at(Seat seat, BoardTime time) const;
  [[nodiscard]] bool has_any_after(Seat seat, BoardTime time) const;

  // With each robot's last sample only.
  [[nodiscard]] PoseTracks ends() const;

 private:
  std::array<std::vector<PoseSample>, max_robots> tracks_;
};

}  // namespace rally
