// The round of a recording from which a user plays on differently.
#pragma once

#include <optional>
#include <string>

#include "host/match/keyframe.hpp"

namespace rally {

struct BranchPoint {
  Keyframe start;           // the seats of other PCs are people's on this one
  bool knows_deal = false;  // the recording is the master's, so `start` has the seed
};

// The start of the round that is under way at `time`. Never changes the file. Throws
// std::invalid_argument if the recording does not show that start, or as `load_recording` does.
BranchPoint branch_point(const std::string& file, BoardTime time);

}  // namespace rally
