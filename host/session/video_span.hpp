// The part of a timeline that a video shows, and the moments of its frames.
#pragma once

#include <string_view>

#include "host/session/snapshot.hpp"

namespace rally {

// Null once the match is no longer there.
using SnapshotAt = std::function<std::shared_ptr<const Snapshot>(BoardTime)>;

struct VideoSpan {
  BoardTime from{};
  BoardTime to{};    // it ends just before
  double speed = 4;  // board seconds a second
  int frames_per_s = 30;

  // At least one.
  [[nodiscard]] int frames() const;
  [[nodiscard]] BoardTime time_of(int frame) const;
};

// The times are as `parse_time` reads them. Empty ones stand for the start of the first round and
// for the end. Throws std::invalid_argument, also if nothing lies between them.
VideoSpan video_span(std::string_view from, std::string_view to, const Timeline& timeline);

}  // namespace rally
