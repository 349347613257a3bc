// A robot's cell as its converter sees it: half the voltage, in 10 bits against 3.3 V.
#pragma once

#include <cstdint>

#include "firmware/protocol/bits.hpp"

namespace rally {

inline constexpr int low_battery_mv = 3600;

struct BatteryLevel {
  static constexpr int steps = 1024;
  static constexpr int full_scale_mv = 2 * 3300;

  std::uint16_t reading = 0;  // 0 until it has been measured

  [[nodiscard]] constexpr bool known() const { return reading > 0; }
  [[nodiscard]] constexpr int millivolts() const { return reading * full_scale_mv / steps; }
  [[nodiscard]] constexpr bool low() const { return known() && millivolts() < low_battery_mv; }

  friend constexpr bool operator==(BatteryLevel, BatteryLevel) = default;
};

constexpr void pack(auto& io, BatteryLevel& level) {
  io.number(level.reading, up_to(BatteryLevel::steps - 1));
}

}  // namespace rally
