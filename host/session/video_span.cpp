#include "host/session/video_span.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "host/telemetry/names.hpp"

namespace rally {

int VideoSpan::frames() const {
  const double exact = std::chrono::duration<double>(to - from).count() / speed * frames_per_s;
  return static_cast<int>(
      std::clamp<double>(std::ceil(exact - 1e-6), 1, std::numeric_limits<int>::max()));
}

BoardTime VideoSpan::time_of(int frame) const {
  return from +
         std::chrono::round<BoardTime>(std::chrono::duration<double>(speed * frame / frames_per_s));
}

VideoSpan video_span(std::string_view from, std::string_view to, const Timeline& timeline) {
  const std::vector<Mark>& marks = *timeline.marks;
  VideoSpan span{.to = to.empty() ? timeline.end : parse_time(to, marks, timeline.end)};
  if (!from.empty()) {
    span.from = parse_time(from, marks, timeline.end);
  } else if (const auto first = std::ranges::find(marks, Mark::Kind::round, &Mark::kind);
             first != marks.end() && first->time < span.to) {
    span.from = first->time;
  }
  if (span.to <= span.from) {
    throw std::invalid_argument(
        fmt::format("the video would begin at {} and end at {}; choose an end after its beginning",
                    clock_text(span.from), clock_text(span.to)));
  }
  return span;
}

}  // namespace rally
