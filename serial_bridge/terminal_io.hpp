// Moves bytes through a non-blocking terminal descriptor, at either end of the cable.
#pragma once

#include "serial_bridge/link.hpp"

namespace rally {

// Appends what has arrived. False if the terminal has failed.
bool read_available(int descriptor, Bytes& received);

// Returns how many of the bytes there was room for.
std::size_t write_what_fits(int descriptor, std::span<const std::uint8_t> bytes);

// Passes every byte unchanged: no echo, no line editing and no flow control.
bool make_raw(int descriptor);

}  // namespace rally
