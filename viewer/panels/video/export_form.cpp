#include "viewer/panels/video/export_form.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "viewer/panels/playback.hpp"

namespace rally {

// In seconds, since a name such as r3 may stand for a later play of that round.
void ExportForm::take_round(const Snapshot& snapshot) {
  using namespace std::chrono_literals;
  const auto written = [](std::optional<BoardTime> time) {
    return time ? fmt::format("{:.1f}", static_cast<double>(*time / 100ms) / 10) : "";
  };
  from = written(round_start(snapshot.timeline, snapshot.time));
  to = written(next_round_start(snapshot.timeline, snapshot.time));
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
