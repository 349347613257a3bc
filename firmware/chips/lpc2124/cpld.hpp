// The navigation LEDs and the flag switches, through the CPLD of ../cpld. Only for the main loop.
#pragma once

#include "firmware/chips/lpc2124/system.hpp"
#include "firmware/chips/tile_pins.hpp"

namespace rally::lpc::cpld {

inline constexpr std::uint32_t address_pins = on_pins(tile_pins::cpld_address);
inline constexpr std::uint32_t data_pin = 1U << tile_pins::cpld_data;
inline constexpr std::uint32_t clock_pin = 1U << tile_pins::cpld_clock;
inline constexpr std::uint32_t outputs = address_pins | data_pin | clock_pin;

// A write to a port takes over 100 ns, which is time enough for the CPLD. The second write here is
// for that.
inline void choose(unsigned address, bool data) {
  Port0::set(on_pins(tile_pins::cpld_address, address) | (data ? data_pin : 0));
  Port0::clear(on_pins(tile_pins::cpld_address, ~address) | (data ? 0 : data_pin));
  Port0::clear(clock_pin);
}

inline void set_led(unsigned address, bool lit) {
  choose(address, lit);
  Port0::set(clock_pin);
  Port0::clear(clock_pin);
}

inline bool is_closed(unsigned switch_number) {
  choose(tile_pins::first_switch_address + switch_number, false);
  return (Port0::read() >> tile_pins::cpld_read_back & 1U) != 0;
}

}  // namespace rally::lpc::cpld
