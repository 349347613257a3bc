// A part of a timeline.
#pragma once

#include "serial_bridge/link.hpp"

namespace rally {

struct Period {
  BoardTime from{};
  BoardTime to = BoardTime::max();

  [[nodiscard]] BoardTime length() const { return to - from; }
  [[nodiscard]] bool holds(const Period& other) const {
    return from <= other.from && other.to <= to;
  }

  friend bool operator==(const Period&, const Period&) = default;
};

}  // namespace rally
