// The words that people see for seats, directions, cards and times.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "firmware/protocol/lineup.hpp"
#include "firmware/rules/cards.hpp"
#include "serial_bridge/link.hpp"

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

// "4:07", and from an hour on "1:04:07".
std::string clock_text(BoardTime time);

// "4,7".
std::string place_text(Point at);

// Reads that.
std::optional<Point> typed_place(std::string_view text);

// "Tile 2,1", "Parking tile -1,0".
std::string tile_name(TilePoint tile, bool parking);

// "north".
std::string_view compass_text(Direction direction);

// "register 5", "registers 3, 4 and 5".
std::string registers_text(Registers registers);

// "1 round", "2 rounds".
std::string counted(int count, std::string_view noun);

// "Move 2", "Left".
std::string_view action_text(Action action);

}  // namespace rally
