// The LEDs in the floor, as the tiles have switched them.
#pragma once

#include <array>
#include <cstdint>

#include "firmware/rules/geometry.hpp"

namespace rally {

// Bits 0 to 3 are the navigation LEDs by `Direction`, as they lie on the table.
using FieldLeds = std::uint8_t;

// A lit centre LED is calling: it is dark for 3 symbols in 41.
inline constexpr FieldLeds centre_led = 1U << 4;

inline constexpr FieldLeds every_led = centre_led | 0b1111U;

constexpr FieldLeds navigation_led(Direction side) {
  return static_cast<FieldLeds>(1U << index(side));
}

constexpr bool in_calling_gap(std::int64_t now_us) {
  constexpr std::uint64_t symbol_us = 250;
  return static_cast<std::uint64_t>(now_us) % (41 * symbol_us) >= 38 * symbol_us;
}

class FloorLights {
 public:
  void set(Point field, FieldLeds leds) { leds_[slot(field)] = leds; }
  [[nodiscard]] FieldLeds at(Point field) const { return leds_[slot(field)]; }

 private:
  // Twice the widest table, so that coordinates can wrap without ever meeting.
  static constexpr unsigned side = 128;

  static std::size_t slot(Point field) {
    return static_cast<unsigned>(field.y) % side * side + static_cast<unsigned>(field.x) % side;
  }

  std::array<FieldLeds, std::size_t{side} * side> leds_{};
};

}  // namespace rally
