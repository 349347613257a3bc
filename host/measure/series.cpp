#include "host/measure/series.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rally {

void SeriesKeeper::add(BoardTime time, std::optional<double> value) {
  if (points_.items().size() == most_points) {
    thin();
  }
  points_.add({time, value.value_or(std::numeric_limits<double>::quiet_NaN())});
}

// The latest quarter stays whole, since that is where a live plot looks. Grains only double, so
// thinning twice gives the same as thinning once.
void SeriesKeeper::thin() {
  constexpr std::int64_t most_grains = most_points / 6;
  const std::span<const SeriesPoint> older = points_.items().first(most_points * 3 / 4);
  const std::span<const SeriesPoint> recent = points_.items().subspan(older.size());
  grain_ = std::max(grain_, BoardTime(1));
  while ((older.back().time - older.front().time) / grain_ >= most_grains) {
    grain_ *= 2;
  }
  thinned_until_ = older.back().time;
  SharedList<SeriesPoint> kept;
  for (const SeriesPoint& point : thinned(older, grain_)) {
    kept.add(point);
  }
  for (const SeriesPoint& point : recent) {
    kept.add(point);
  }
  points_ = std::move(kept);
}

std::span<const SeriesPoint> points_by(std::span<const SeriesPoint> points, BoardTime time) {
  return {points.begin(), std::ranges::upper_bound(points, time, {}, &SeriesPoint::time)};
}

std::vector<SeriesPoint> thinned(std::span<const SeriesPoint> points, BoardTime grain) {
  std::vector<SeriesPoint> kept;
  for (std::size_t first = 0, next = 0; first < points.size(); first = next) {
    const BoardTime end = (points[first].time / grain + 1) * grain;
    std::size_t lowest = first;
    std::size_t highest = first;
    for (++next; next < points.size() && points[next].time < end; ++next) {
      const bool none_yet = std::isnan(points[lowest].value);
      lowest = none_yet || points[next].value < points[lowest].value ? next : lowest;
      highest = none_yet || points[next].value > points[highest].value ? next : highest;
    }
    const auto [earlier, later] = std::minmax(lowest, highest);
    kept.push_back(points[earlier]);
    if (later != earlier) {
      kept.push_back(points[later]);
    }
    if (next - 1 != later) {
      kept.push_back(points[next - 1]);
    }
  }
  return kept;
}

}  // namespace rally
