// Has a fresh twin play one of a board's episodes.
#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "host/recording/pose_tracks.hpp"
#include "host/shadow/episode.hpp"
#include "twin/world/condition.hpp"

namespace rally {

struct ShadowRun {
  Episode episode;  // with the same jobs, in the twin's time
  Robots robots{};  // once they are done
  std::array<TableRobot, max_robots> table{};
  std::vector<PoseSample> poses;
};

// None if it was stopped, or if the episode's start cannot be laid out or played from.
std::optional<ShadowRun> run_shadow(const Episode& episode, const Condition& condition,
                                    const std::stop_token& stop);

}  // namespace rally
