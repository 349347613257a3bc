// The words that people see for seats and directions.
#pragma once

#include <array>
#include <string_view>

#include "firmware/rules/robot.hpp"

namespace rally {

inline constexpr std::array<std::string_view, max_robots> seat_names{
    "Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Cyan", "Pink"};

inline constexpr std::array<std::string_view, 4> direction_letters{"N", "E", "S", "W"};

}  // namespace rally
