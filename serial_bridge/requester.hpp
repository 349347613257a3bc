// Sends a master's requests one at a time, and repeats each until the parking tile says that it is
// done. The parking tile knows a repeat by its number, so none runs twice.
#pragma once

#include <optional>

#include "firmware/protocol/match_messages.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {

class Requester {
 public:
  [[nodiscard]] bool busy() const { return pending_.has_value(); }

  // Only when not busy. It goes out with the next poll.
  void start(const MasterRequest& request);

  void abandon() { pending_.reset(); }

  // Throws std::runtime_error if the board refuses, as when it has another master.
  void heard(const Packet& packet);

  // Returns when to be called again if nothing arrives.
  BoardTime poll(BoardTime now, Outbox& outbox);

 private:
  std::optional<Packet> pending_;
  std::uint8_t last_id_ = 0;
  BoardTime send_at_{};
};

}  // namespace rally
