// The input of the frame fuzzer. Changed bytes would hardly ever pass a check sum or keep the
// running count, so the input is a list of pieces, and those that are packets are framed for it.
#pragma once

#include <cstdint>

namespace rally::frame_script {

// Each piece is one byte of these bits, and then as many bytes as it says.
inline constexpr std::uint8_t length_bits = 0x1f;
inline constexpr std::uint8_t own_count = 0x20;  // and not the next of the running count
inline constexpr std::uint8_t a_second_later = 0x40;
inline constexpr std::uint8_t unframed = 0x80;

}  // namespace rally::frame_script
