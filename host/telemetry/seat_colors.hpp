// Each seat's colour, for its robot, its trail and its row in the panels.
#pragma once

#include <array>
#include <cstdint>

#include "firmware/rules/robot.hpp"

namespace rally {

// 0xRRGGBB, in the order of `seat_names`.
inline constexpr std::array<std::uint32_t, max_robots> seat_colors{
    0xf0483e, 0x3d8bfd, 0x3ecf6a, 0xffd23f, 0xa96bf5, 0xff9130, 0x35d8e0, 0xff7ac2};

}  // namespace rally
