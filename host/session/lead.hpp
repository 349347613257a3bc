// Puts a master's requests to the board, one after the other, once its robots are there.
#pragma once

#include <optional>

#include "host/match/master.hpp"
#include "serial_bridge/requester.hpp"

namespace rally {

class Lead {
 public:
  // For an idle requester. Returns when to be called again, or none if `master` has finished.
  // Unless `may_begin`, it makes no first request. Throws if a robot stays missing before that.
  std::optional<BoardTime> step(Master& master, const BoardState& state, BoardTime now,
                                Requester& requester, bool may_begin);

  // The master begins again on a board that has restarted, and waits for as long as that takes.
  void restart() {
    *this = {};
    patient_ = true;
  }

  // The master has made its first request, and has not finished.
  [[nodiscard]] bool under_way() const { return under_way_; }

  // It goes on only when a player acts.
  [[nodiscard]] bool awaits_people() const { return awaits_people_; }
  void wake() { awaits_people_ = false; }

  // The id of a robot that it has been waiting for a while.
  [[nodiscard]] std::optional<int> awaited_robot(BoardTime now) const;

 private:
  bool under_way_ = false;
  bool patient_ = false;
  bool awaits_people_ = false;
  std::optional<int> missing_robot_;
  BoardTime missing_since_{};
};

}  // namespace rally
