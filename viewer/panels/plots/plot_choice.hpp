// Which measurements and seats are plotted, and over what time.
#pragma once

#include <algorithm>
#include <vector>

#include "host/measure/gauges.hpp"
#include "viewer/panels/plots/time_window.hpp"

namespace rally {

struct PlotChoice {
  // As many as stay readable in the smallest window.
  static constexpr std::size_t most_plots = 6;

  [[nodiscard]] bool shows(std::size_t gauge) const {
    return std::ranges::binary_search(shown_gauges, gauge);
  }

  [[nodiscard]] bool is_full() const { return shown_gauges.size() == most_plots; }

  void toggle(std::size_t gauge) {
    if (std::erase(shown_gauges, gauge) == 0 && !is_full()) {
      shown_gauges.insert(std::ranges::lower_bound(shown_gauges, gauge), gauge);
    }
  }

  std::vector<std::size_t> shown_gauges;  // in order
  Seats seats = all_seats;
  std::optional<Seat> pointed_seat;  // it stands out, while the mouse is over its number
  TimeWindow window;
};

}  // namespace rally
