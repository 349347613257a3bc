// How a host interface's LPC2124 is wired. P0.14 has a pull-up and the ISP jumper.
#pragma once

#include "firmware/chips/lpc2124/pins.hpp"

namespace rally::host_interface_pins {

// As a tile's side 0.
inline constexpr std::array<lpc::Connector, 1> sides{{{.clock = {16, 1}, .data = 2}}};

// UART0, to the RS-232 driver. There are no handshake lines.
inline constexpr lpc::PinFunction transmit{0, 1};
inline constexpr lpc::PinFunction receive{1, 1};

}  // namespace rally::host_interface_pins
