// Plays a master's requests on the forecast, where a test can look at every step, and afterwards
// has the tile firmware play the same.
#pragma once

#include <functional>
#include <vector>

#include "host/match/game_master.hpp"
#include "host/match/paper_table.hpp"

namespace rally {

class Referee : private PaperTable {
 public:
  explicit Referee(const Board& board);

  void take(const MasterRequest& request);

  // Fails the test unless the tiles have the same robots after every request so far.
  void expect_same_on_tiles() const;

  using PaperTable::state;

 private:
  class Replay;

  struct Ruling {
    MasterRequest request;
    Robots robots;
  };

  std::vector<Ruling> rulings_;
};

// A match under the real game master, with a referee in the place of the board.
class RefereedMatch : public Referee {
 public:
  // Changes a robot before the match begins.
  using Rig = std::function<void(Seat, Robot&)>;

  RefereedMatch(const Board& board, const MatchSettings& settings, Rig rig = {});

  // None if the master waits or has finished.
  std::optional<MasterRequest> step();
  void run();

  GameMaster master;
  BoardTime now{};
  Deal deal;  // the latest

 private:
  Rig rig_;
};

}  // namespace rally
