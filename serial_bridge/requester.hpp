// Sends a master's requests one at a time, and repeats each until the parking tile says that it is
// done. The parking tile knows a repeat by its number, so none runs twice.
#pragma once

#include <optional>
#include <stdexcept>

#include "firmware/protocol/match_messages.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {

struct BoardTaken : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct BoardRestarted : std::runtime_error {
  BoardRestarted() : std::runtime_error("the board has restarted; try again") {}
};

class Requester {
 public:
  [[nodiscard]] bool busy() const { return pending_.has_value(); }

  // Only when not busy. It goes out with the next poll.
  void start(const MasterRequest& request);

  void abandon() { pending_.reset(); }

  // For a master that waits: repeats its last request now and then, so that the parking tile knows
  // that it is still there. Returns when to be called again.
  BoardTime remind(BoardTime now, Outbox& outbox);

  // Throws std::runtime_error if the board refuses: BoardTaken if it has another master.
  void heard(const Packet& packet);

  // Returns when to be called again if nothing arrives.
  BoardTime poll(BoardTime now, Outbox& outbox);

 private:
  BoardTime repeat(const Packet& request, BoardTime now, Outbox& outbox);

  std::optional<Packet> pending_;
  std::optional<Packet> done_;
  std::uint8_t last_id_ = 0;
  BoardTime send_at_{};
};

}  // namespace rally
