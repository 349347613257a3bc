// The words in which the pin maps of the LPC2124 are written.
#pragma once

#include <array>
#include <cstdint>

namespace rally::lpc {

// A pin of port 0, and its code in PINSEL0 and PINSEL1.
struct PinFunction {
  int pin = 0;
  unsigned code = 0;

  // Both registers, the second in the upper half.
  [[nodiscard]] constexpr std::uint64_t selection() const { return std::uint64_t{code} << 2 * pin; }
};

struct Connector {
  PinFunction clock;
  int data = 0;
};

// Bit n of `bits` goes to the nth of `pins`.
template <std::size_t Count>
[[gnu::always_inline]] constexpr std::uint32_t on_pins(const std::array<int, Count>& pins,
                                                       unsigned bits = ~0U) {
  std::uint32_t port = 0;
#pragma GCC unroll 9
  for (std::size_t number = 0; number < Count; ++number) {
    port |= (bits >> number & 1U) << pins[number];
  }
  return port;
}

}  // namespace rally::lpc
