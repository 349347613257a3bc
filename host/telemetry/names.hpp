// The words that people see for seats, directions and option cards.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "firmware/protocol/lineup.hpp"

namespace rally {

inline constexpr std::array<std::string_view, max_robots> seat_names{
    "Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Cyan", "Pink"};

inline constexpr std::array<std::string_view, 4> direction_letters{"N", "E", "S", "W"};

// The player's name, or else the seat's colour. Control characters from the wire become `?`.
std::string player_name(const Lineup& lineup, Seat seat);

// Throws std::invalid_argument for a name that is too long or holds a control character.
PlayerName checked_name(std::string_view text);

std::string_view option_name(Option option);

// What it does, in a sentence or two.
std::string_view option_help(Option option);

}  // namespace rally
