// Asks one tile after another how its wires fare, slowly enough to leave the mesh to the match.
#pragma once

#include "host/board/board.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {

class LinkPoll {
 public:
  void want(bool wanted) { wanted_ = wanted; }

  // Returns when to be called again.
  BoardTime poll(const Board& board, BoardTime now, Outbox& outbox);

 private:
  bool wanted_ = false;
  std::size_t next_ = 0;
  BoardTime ask_at_{};
};

}  // namespace rally
