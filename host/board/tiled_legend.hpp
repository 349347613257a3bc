// What the pictures of the common Robo Rally tile set for Tiled mean.
#pragma once

#include <cstdint>

#include "firmware/rules/field.hpp"

namespace rally {

// Tiled keeps these flags in the top four bits of a cell.
inline constexpr std::uint32_t tiled_flip_bits = 0xF0000000;

// What picture `number` (from 1) shows when it is drawn with `flips`, as a field that holds nothing
// else. Throws std::invalid_argument for an unknown number.
Field tiled_picture(std::uint32_t number, std::uint32_t flips);

}  // namespace rally
