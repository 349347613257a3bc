// Where on the table something is happening that is worth watching.
#pragma once

#include <optional>

#include "host/session/snapshot.hpp"
#include "viewer/scene/table_space.hpp"

namespace rally {

struct Happening {
  enum class Kind {
    lull,       // between two moves
    overview,   // people program, or robots come and go: all of the table matters
    play,       // robots drive, or beams hit
    highlight,  // a destruction, a checkpoint or the win
  };

  Kind kind = Kind::lull;
  Area area;  // of the fields that take part in play or a highlight
};

// The snapshot must have a board.
Happening happening_in(const Snapshot& snapshot);

}  // namespace rally
