// A device's clock: microseconds that wrap after 71 minutes.
#pragma once

#include <cstdint>
#include <optional>

namespace rally {

struct Instant {
  std::uint32_t us = 0;

  [[nodiscard]] constexpr Instant after(std::uint32_t delay_us) const { return {us + delay_us}; }

  // Negative if `later` is in fact earlier. Right across the wrap, for spans under 35 minutes.
  [[nodiscard]] constexpr std::int32_t us_until(Instant later) const {
    return static_cast<std::int32_t>(later.us - us);
  }
};

// When a device next wants to run; none if only an input can give it work.
using Deadline = std::optional<Instant>;

constexpr bool is_due(Deadline deadline, Instant now) {
  return deadline && now.us_until(*deadline) <= 0;
}

constexpr Deadline earlier(Deadline a, Deadline b) {
  return !a || is_due(b, *a) ? b : a;
}

}  // namespace rally
