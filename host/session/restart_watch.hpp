// A master's wait for a board that has restarted: it has the board look again for the tiles and
// robots that it misses, and says what is going on.
#pragma once

#include <string>

#include "host/match/master.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {

class RestartWatch {
 public:
  void begin() { active_ = true; }

  // `master` is null unless this host leads. Returns when to be called again.
  BoardTime poll(const Master* master, const BoardState& state, BoardTime now, Outbox& outbox);

  // The board is smaller than the one on which the match began.
  [[nodiscard]] bool misses_tiles() const { return !missed_.empty(); }

  // Empty once the match goes on.
  [[nodiscard]] std::string notice() const;

 private:
  bool active_ = false;
  std::vector<TilePoint> missed_;
  std::optional<BoardTime> ask_at_;
};

}  // namespace rally
