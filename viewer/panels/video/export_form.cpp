#include "viewer/panels/video/export_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace rally {

// In seconds, since a name such as r3 may stand for a later play of that round.
void ExportForm::take_round(const Snapshot& snapshot) {
  from.clear();
  to.clear();
  for (const Mark& mark : *snapshot.timeline.marks) {
    if (mark.kind == Mark::Kind::round && to.empty()) {
      const double tenths = std::floor(std::chrono::duration<double>(mark.time).count() * 10);
      (mark.time <= snapshot.time ? from : to) = fmt::format("{:.1f}", tenths / 10);
    }
  }
}

VideoSpan ExportForm::span(const Timeline& timeline) const {
  const auto with_point = [](std::string time) {
    std::ranges::replace(time, ',', '.');
    return time;
  };
  VideoSpan span = video_span(with_point(from), with_point(to), timeline);
  span.speed = speed;
  span.frames_per_s = frames_per_s;
  return span;
}

}  // namespace rally
