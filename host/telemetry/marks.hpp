// The moments of a match that a timeline shows, and that a time such as `r7.3` names.
#pragma once

#include <string_view>
#include <vector>

#include "firmware/protocol/packet.hpp"
#include "host/telemetry/board_state.hpp"

namespace rally {

// Something worth a mark on the timeline.
struct Mark {
  enum class Kind { round, register_start, checkpoint, destroyed, finish, ruling, rewind };

  Kind kind = Kind::round;
  BoardTime time{};
  int round = 0;   // for a rewind, the one that play goes back to
  int number = 0;  // of the register or the checkpoint
  Seat seat = 0;   // that took the checkpoint, was destroyed or was corrected
};

class MarkFinder {
 public:
  // What `packet` has brought; call it after every one, once `state` has taken that in.
  std::vector<Mark> notice(const Packet& packet, const BoardState& state, BoardTime time);

  // Where there is no packet: what has changed since the last call.
  std::vector<Mark> notice(const BoardState& state, BoardTime time);

 private:
  Progress progress_;
  Robots robots_{};
};

// Reads seconds, `r7` for the start of round 7, or `r7.3` for the start of its third register.
// Of a round that was played again, it is the last play.
// Throws std::invalid_argument for anything else, and for a moment that is not there.
BoardTime parse_time(std::string_view text, const std::vector<Mark>& marks, BoardTime end);

}  // namespace rally
