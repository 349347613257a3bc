// Finds a measurement by its key.
#pragma once

#include <algorithm>
#include <string_view>

#include "host/measure/gauges.hpp"

namespace rally {

inline std::size_t gauge_number(std::string_view key) {
  return std::ranges::find(gauges(), key, &Gauge::key) - gauges().begin();
}

}  // namespace rally
