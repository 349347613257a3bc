// The rounds in a master's recording, from each of which a match can be played on.
#pragma once

#include <string>
#include <vector>

#include "host/match/keyframe.hpp"

namespace rally {

struct SavedRounds {
  std::vector<SavedRound> rounds;  // in order, of all its matches; none in a watcher's or client's
  bool finished = false;           // the last of those matches
};

// Never changes the file. Throws as `load_recording` does.
SavedRounds load_rounds(const std::string& file);

// The last round. Throws std::invalid_argument if there is none, or its match is over.
SavedRound round_to_resume(const std::string& file);

}  // namespace rally
