// How one match of a tournament went.
#pragma once

#include <string>
#include <vector>

#include "host/telemetry/summary.hpp"

namespace rally {

struct SeatResult {
  int entrant = 0;
  int place = 1;  // the winner first, and then by checkpoints; equals share one
  int checkpoints = 0;
  int errors = 0;       // answers of an agent that were late, illegal or missing
  std::string error;    // the first of those
  std::string answers;  // of an agent, packed, so that a replay does not need it
};

struct MatchResult {
  int number = 0;  // from 0
  std::optional<Seat> winner;
  int rounds = 0;
  FinishCause ended_by = FinishCause::course;
  std::uint64_t digest = 0;
  std::vector<SeatResult> seats;
  std::optional<TwinFaults> faults;  // only with physics
  double seconds = 0;                // of board time, likewise
};

// By `FinishCause`.
inline constexpr std::array finish_cause_keys{"course", "round_limit", "no_lives"};

}  // namespace rally
