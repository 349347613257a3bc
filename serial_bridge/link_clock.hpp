// The time of a link to something real: the wall clock's, since this was made.
#pragma once

#include <algorithm>

#include "serial_bridge/link.hpp"

namespace rally {

class LinkClock {
 public:
  [[nodiscard]] BoardTime now() const {
    return std::chrono::duration_cast<BoardTime>(std::chrono::steady_clock::now() - began_);
  }

  // Zero if it has passed.
  [[nodiscard]] BoardTime until(BoardTime deadline) const {
    const BoardTime start = now();
    return std::max(deadline, start) - start;
  }

 private:
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace rally
