// The searching half of auto-tune: it finds sets that are worth confirming.
#pragma once

#include <vector>

#include "twin/lab/auto_tune.hpp"

namespace rally {

struct Finalist {
  Parameters parameters;
  double time_gain = 0;  // the share of the start's time that it saved in screening
};

// The most promising first. `report` gets shares of the search alone.
std::vector<Finalist> search_parameters(const TuneRequest& request, const std::stop_token& stop,
                                        const std::function<void(const TuneProgress&)>& report);

}  // namespace rally
