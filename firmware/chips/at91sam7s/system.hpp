// The AT91SAM7S32's clock, pins, timer, converter, flash, watchdog and sleep.
#pragma once

#include <span>

#include "firmware/chips/start.hpp"
#include "firmware/protocol/instant.hpp"

namespace rally::sam7 {

inline constexpr std::uint32_t pio = 0xfffff400;

inline void set_pins(std::uint32_t pins) {
  reg(pio + 0x30) = pins;
}

inline void clear_pins(std::uint32_t pins) {
  reg(pio + 0x34) = pins;
}

// Microseconds from a 16-bit counter at 1.5 MHz. It must be read at least every 40 ms.
class Clock {
 public:
  Clock();

  Instant now();

  // At most 20 ms ahead.
  void sleep_until(Instant at);

 private:
  Instant now_;
  std::uint32_t thirds_ = 0;  // of a microsecond, which `now_` lacks
  std::uint32_t count_ = 0;
};

// A channel of the ADC. Takes 3 us.
std::uint16_t convert(int channel);

// Takes 6 ms.
void write_flash_page(std::uint32_t page, std::span<const std::uint8_t> bytes);

void feed_watchdog();

}  // namespace rally::sam7
