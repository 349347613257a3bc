// Asks the board to hold its robots or to release them, and repeats that until the news says so.
#pragma once

#include <optional>

#include "firmware/protocol/hold_messages.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {

class HoldRequest {
 public:
  [[nodiscard]] bool busy() const { return wanted_.has_value(); }

  // It goes out with the next poll, in the place of any earlier one.
  void start(bool held) {
    wanted_ = held;
    repeat_at_.reset();
  }

  void heard(const Packet& packet) {
    if (const auto news = decode<Hold>(packet); news && repeat_at_ && news->held == wanted_) {
      wanted_.reset();
    }
  }

  // Returns when to be called again if nothing arrives.
  BoardTime poll(BoardTime now, Outbox& outbox) {
    if (!wanted_) {
      return BoardTime::max();
    }
    if (!repeat_at_ || now >= *repeat_at_) {
      outbox.send(encode(parking_address, Hold{*wanted_}));
      repeat_at_ = now + std::chrono::milliseconds(500);
    }
    return *repeat_at_;
  }

 private:
  std::optional<bool> wanted_;
  std::optional<BoardTime> repeat_at_;  // none until it has been sent
};

}  // namespace rally
