// The words of our board format, shared by its reader, its writer and the messages about it.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "firmware/rules/field.hpp"

namespace rally {

inline constexpr int board_format_version = 1;

// By Floor. Both gears are "gear", and their "turn" tells them apart.
inline constexpr std::array<std::string_view, 12> floor_words{
    "plain", "pit",    "belt",   "express", "gear",    "gear",
    "oil",   "portal", "repair", "repair2", "crusher", "flamer"};

inline constexpr std::array<std::string_view, 2> turn_words{"left", "right"};

// By `Field::portal_color`.
inline constexpr std::array<std::string_view, portal_colors> portal_words{
    "red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink"};

constexpr std::string_view word_for(Floor floor) {
  return floor_words[static_cast<std::size_t>(floor)];
}

template <class Unit>
std::string written(Coordinates<Unit> at) {
  return "[" + std::to_string(at.x) + ", " + std::to_string(at.y) + "]";
}

}  // namespace rally
