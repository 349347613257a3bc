// What is known of a robot, a field or a tile, in words. All of it is public.
#pragma once

#include <string>
#include <vector>

#include "host/session/snapshot.hpp"
#include "viewer/scene/picking.hpp"

namespace rally {

struct DetailRow {
  std::string name;
  std::string value;
  bool alarming = false;
};

struct Details {
  std::string title;
  std::vector<DetailRow> rows;
};

// `pick` must be `still_there`.
Details details_of(const Pick& pick, const Snapshot& snapshot);

}  // namespace rally
