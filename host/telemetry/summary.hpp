// A match in a few figures, as the commands print it.
#pragma once

#include <optional>
#include <string>

#include "host/telemetry/board_state.hpp"
#include "host/telemetry/probe.hpp"

namespace rally {

struct Summary {
  Progress progress;
  Robots robots{};
  int checkpoints = 0;  // that win
  BoardTime time{};     // of the finish, if it has come
  std::optional<TwinFaults> faults;
  Lineup lineup;
};

enum class FinishCause { course, round_limit, no_lives };

// Of a match that has finished.
FinishCause finish_cause(const Summary& summary);

Summary summary_of(const BoardState& state, BoardTime now, std::optional<TwinFaults> faults = {});

// One line, with the keys that the manual lists.
std::string summary_json(const Summary& summary);

// Several lines, for people.
std::string summary_text(const Summary& summary);

}  // namespace rally
