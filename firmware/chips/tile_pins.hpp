// How a tile's LPC2124 is wired. P0.14 has a pull-up and the ISP jumper; P1.20 and JTAG stay free.
#pragma once

#include "firmware/chips/lpc2124/pins.hpp"

namespace rally::tile_pins {

// By side, from the top clockwise. Side n interrupts on EINTn. All eight have 4.7 kOhm pull-ups.
inline constexpr std::array<lpc::Connector, 4> sides{{
    {.clock = {16, 1}, .data = 2},
    {.clock = {3, 3}, .data = 27},
    {.clock = {15, 2}, .data = 28},
    {.clock = {30, 2}, .data = 29},
}};

// Port 0, fields 0 to 8 from here on. Light makes a pin high.
inline constexpr int first_phototransistor = 4;

// Port 1, by field. Low lights one.
inline constexpr std::array<int, 9> centre_leds{16, 17, 18, 19, 21, 22, 23, 24, 25};

// Port 0. The clock has a pull-down.
inline constexpr std::array<int, 6> cpld_address{17, 18, 19, 20, 22, 23};
inline constexpr int cpld_data = 24;
inline constexpr int cpld_clock = 25;
inline constexpr int cpld_read_back = 13;

// The switches follow the LEDs in the CPLD. They belong to the fields with a socket, in their
// order.
inline constexpr unsigned first_switch_address = 36;

inline constexpr lpc::PinFunction speaker{21, 1};  // PWM5

}  // namespace rally::tile_pins
