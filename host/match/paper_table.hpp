// The rules alone in the place of a board: no firmware, no robots to drive and no time. A match
// takes the same course here as on the twin, and has the same digest.
#pragma once

#include <functional>
#include <memory>

#include "host/forecast/forecast.hpp"
#include "host/match/keyframe.hpp"
#include "host/match/master.hpp"
#include "host/telemetry/summary.hpp"

namespace rally {

// None if the rules have no part in `request`.
std::optional<Job> job_in(const MasterRequest& request);

// Does what a master asks, on the forecast, and keeps as much of the state as a master reads.
class PaperTable {
 public:
  explicit PaperTable(std::shared_ptr<const Board> board);

  void take(const MasterRequest& request);

  BoardState state;

 private:
  Forecast forecast_;
  GameState restored_;
};

// A whole match under the real game master. Throws std::invalid_argument if it cannot be played on
// `board`, or needs people. `journal` may be null.
Summary play_on_paper(std::shared_ptr<const Board> board, MatchSettings settings,
                      MatchJournal* journal = nullptr);

// The same, but it gives up if `stopped` is true while it waits for a player's program.
std::optional<Summary> play_on_paper(std::shared_ptr<const Board> board, MatchSettings settings,
                                     MatchJournal* journal, const std::function<bool()>& stopped);

}  // namespace rally
