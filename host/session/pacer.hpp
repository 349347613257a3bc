// Turns the wall clock into board time. Apart from the port driver, nothing else reads that clock.
#pragma once

#include <chrono>
#include <utility>

#include "serial_bridge/link.hpp"

namespace rally {

class Pacer {
 public:
  // Wall time since the last call.
  std::chrono::microseconds lap() {
    const auto now = std::chrono::time_point_cast<std::chrono::microseconds>(Clock::now());
    return now - std::exchange(last_, now);
  }

  // Board time since the last call. A stall, as when the PC was suspended, is not made up for.
  BoardTime lap(double speed) {
    constexpr std::chrono::microseconds longest = std::chrono::milliseconds(250);
    return std::chrono::round<BoardTime>(std::min(lap(), longest) * speed);
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::chrono::time_point<Clock, std::chrono::microseconds> last_ =
      std::chrono::time_point_cast<std::chrono::microseconds>(Clock::now());
};

}  // namespace rally
