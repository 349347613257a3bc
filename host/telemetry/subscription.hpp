// Keeps a tracker up to date: it asks for the whole state at first and after a gap, and for each
// tile and field until the board is known. On a line that can fail, it pings a quiet board.
#pragma once

#include <vector>

#include "host/telemetry/tracker.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {

class Subscription {
 public:
  explicit Subscription(bool pings) : pings_(pings) {}

  [[nodiscard]] bool pings() const { return pings_; }

  // Returns when to be called again if nothing arrives.
  BoardTime poll(const Tracker& tracker, BoardTime now, Outbox& outbox);

  // A packet has arrived.
  void heard(const Packet& packet, BoardTime now);

  // Tiles that have just been switched on answer nothing for some seconds.
  void allow_for_set_up(BoardTime now);

  // Several pings in a row have had no answer.
  [[nodiscard]] bool silent() const;

 private:
  BoardTime ask(const Tracker& tracker, BoardTime now, Outbox& outbox);
  BoardTime ping(BoardTime now, Outbox& outbox);

  bool pings_;
  BoardTime ping_at_ = std::chrono::seconds(1);
  int pings_unanswered_ = 0;
  BoardTime watch_at_{};
  bool briefing_ = false;
  int answers_due_ = 0;
  BoardTime ask_again_at_{};
};

}  // namespace rally
