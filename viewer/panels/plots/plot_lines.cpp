#include "viewer/panels/plots/plot_lines.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace rally {
namespace {

// Thinned to a finer grain than this share of a plot, a series looks as it would whole.
constexpr int grains_a_plot = 300;

bool too_coarse(const Series& series, const Period& period) {
  return series.thinned_until > period.from && series.grain * grains_a_plot > period.length();
}

const Series& best_series(const MeasurePage& page, std::size_t number, const Period& period) {
  const Series& whole = page.whole->series[number];
  const bool has_detail = page.detail && page.detail->period.holds(period);
  return has_detail && too_coarse(whole, period) ? page.detail->series[number] : whole;
}

}  // namespace

std::vector<PlotLine> plot_lines(const MeasurePage& page, std::size_t gauge, Seats seats,
                                 const Period& period, int columns) {
  const Gauge& definition = gauges()[gauge];
  // A power of two, so that the points stay the same while the period moves or grows.
  const BoardTime grain(std::bit_ceil<std::uint64_t>(period.length().count() / columns));
  std::vector<PlotLine> lines;
  for (const Seat seat : definition.has_seats() ? seats : first_seats(1)) {
    const std::size_t number = series_number(gauge, seat);
    if (page.whole->series[number].points().empty()) {
      continue;
    }
    const std::span<const SeriesPoint> all = best_series(page, number, period).points();
    const std::size_t before = points_by(all, period.from - BoardTime(1)).size();
    const std::span<const SeriesPoint> within = points_by(all, period.to).subspan(before);
    PlotLine& line = lines.emplace_back(PlotLine{seat, all});
    line.shown = std::ssize(within) > columns ? thinned(within, grain)
                                              : std::vector(within.begin(), within.end());
    if (before > 0 && definition.subject != Gauge::Subject::move) {
      line.shown.insert(line.shown.begin(), all[before - 1]);
    }
  }
  return lines;
}

std::pair<double, double> plot_range(const Gauge& gauge, std::span<const PlotLine> lines) {
  double low = gauge.from_zero ? 0 : std::numeric_limits<double>::quiet_NaN();
  double high = low;
  for (const PlotLine& line : lines) {
    for (const SeriesPoint& point : line.shown) {
      low = std::fmin(low, point.value);
      high = std::fmax(high, point.value);
    }
  }
  if (std::isnan(low)) {
    return {0, 1};
  }
  const double least = gauge.from_zero ? 1 : 20 * std::pow(10, -gauge.decimals);
  const double span = std::max(high - low, least);
  const double step = std::pow(10, std::floor(std::log10(span / 2)));
  low = std::floor(low / step) * step;
  high = std::ceil(std::max(high, low + least) / step) * step;
  return {low - (high - low) / 12, high + (high - low) / 12};
}

std::optional<SeriesPoint> point_at(const PlotLine& line, BoardTime time) {
  const std::span<const SeriesPoint> earlier = points_by(line.all, time);
  if (earlier.empty() || std::isnan(earlier.back().value)) {
    return std::nullopt;
  }
  return earlier.back();
}

Seats measured_seats(const MeasurePage& page) {
  Seats seats;
  for (std::size_t gauge = 0; page.whole && gauge < gauges().size(); ++gauge) {
    for (const Seat seat : gauges()[gauge].has_seats() ? all_seats : Seats{}) {
      if (!page.whole->series[series_number(gauge, seat)].points().empty()) {
        seats.add(seat);
      }
    }
  }
  return seats;
}

std::optional<Period> detail_for(const MeasurePage& page, std::span<const std::size_t> shown_gauges,
                                 const Period& period, const std::optional<Period>& asked) {
  // Where the whole series are still being read, a detail would read all before it once more.
  if (!page.whole || !page.whole->period.holds(period)) {
    return std::nullopt;
  }
  const bool needed = std::ranges::any_of(shown_gauges, [&](std::size_t gauge) {
    const auto series = std::span(page.whole->series).subspan(series_number(gauge, 0), max_robots);
    return std::ranges::any_of(series, [&](const Series& one) { return too_coarse(one, period); });
  });
  if (!needed) {
    return std::nullopt;
  }
  if (asked && asked->holds(period) && asked->length() <= 4 * period.length()) {
    return asked;
  }
  return Period{period.from - period.length() / 2, period.to + period.length() / 2};
}

}  // namespace rally
