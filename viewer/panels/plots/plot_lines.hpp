// From the gathered series to what a plot shows of them: a bounded number of points, the range of
// its axis, and the value at a time.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "host/measure/gauges.hpp"
#include "host/measure/measure_page.hpp"

namespace rally {

struct PlotLine {
  Seat seat = 0;
  std::span<const SeriesPoint> all;  // it lasts as long as the page
  // Those within the period. Of a level, also the one that holds at its start.
  std::vector<SeriesPoint> shown;
};

// One for each of `seats` that has samples, or the one of the link. Each has about three points
// for each of `columns` at most.
std::vector<PlotLine> plot_lines(const MeasurePage& page, std::size_t gauge, Seats seats,
                                 const Period& period, int columns);

// With a little room above, and on round numbers, so that it seldom changes while the plot moves.
std::pair<double, double> plot_range(const Gauge& gauge, std::span<const PlotLine> lines);

// The last at or before `time`, unless the value is not known then.
std::optional<SeriesPoint> point_at(const PlotLine& line, BoardTime time);

// The seats of which there is any sample.
Seats measured_seats(const MeasurePage& page);

// What to ask for, if any series of `shown_gauges` has been thinned too much for `period`. It is
// `asked` for as long as that will do.
std::optional<Period> detail_for(const MeasurePage& page, std::span<const std::size_t> shown_gauges,
                                 const Period& period, const std::optional<Period>& asked);

}  // namespace rally
