// Places and directions on the board. x grows east and y north; a tile is 3x3 fields.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace rally {

inline constexpr int fields_per_tile_side = 3;
inline constexpr int fields_per_tile = 9;
inline constexpr int max_board_side = 60;  // in fields, without the parking tile

enum class Direction : std::uint8_t { north, east, south, west };

inline constexpr auto all_directions =
    std::to_array({Direction::north, Direction::east, Direction::south, Direction::west});

constexpr std::size_t index(Direction direction) {
  return static_cast<std::size_t>(direction);
}

// `quarters` counts clockwise, and may be negative.
constexpr Direction turned(Direction direction, int quarters) {
  return static_cast<Direction>((static_cast<int>(direction) + quarters) & 3);
}

constexpr Direction opposite(Direction direction) {
  return turned(direction, 2);
}

// Clockwise quarter turns, 0 to 3.
constexpr int quarters_between(Direction from, Direction to) {
  return (static_cast<int>(to) - static_cast<int>(from)) & 3;
}

constexpr int step_x(Direction direction) {
  return std::array<std::int8_t, 4>{0, 1, 0, -1}[index(direction)];
}

constexpr int step_y(Direction direction) {
  return step_x(turned(direction, 1));
}

// Coordinates in one unit, so that fields and tiles cannot be mixed up.
template <class Unit>
struct Coordinates {
  std::int8_t x = 0;
  std::int8_t y = 0;

  constexpr Coordinates() = default;
  constexpr Coordinates(int east, int north)
      : x(static_cast<std::int8_t>(east)), y(static_cast<std::int8_t>(north)) {}

  [[nodiscard]] constexpr Coordinates towards(Direction direction, int distance = 1) const {
    return {x + step_x(direction) * distance, y + step_y(direction) * distance};
  }

  friend constexpr bool operator==(Coordinates, Coordinates) = default;
};

using Point = Coordinates<struct InFields>;
using TilePoint = Coordinates<struct InTiles>;

constexpr TilePoint tile_of(Point field) {
  // The bias makes the division round down for negative coordinates too.
  constexpr int bias = 64;
  return {(field.x + bias * fields_per_tile_side) / fields_per_tile_side - bias,
          (field.y + bias * fields_per_tile_side) / fields_per_tile_side - bias};
}

// A tile's fields are numbered 0 to 8 in reading order, from the north-west.
constexpr Point field_of(TilePoint tile, int number) {
  return {tile.x * fields_per_tile_side + number % fields_per_tile_side,
          tile.y * fields_per_tile_side + 2 - number / fields_per_tile_side};
}

constexpr int number_in_tile(Point field) {
  const Point north_west = field_of(tile_of(field), 0);
  return (north_west.y - field.y) * fields_per_tile_side + field.x - north_west.x;
}

// Where field `number` of a tile comes to lie when the tile is turned clockwise.
constexpr int turned_number(int number, int quarters) {
  for (int turn = 0; turn < (quarters & 3); ++turn) {
    number =
        number % fields_per_tile_side * fields_per_tile_side + 2 - number / fields_per_tile_side;
  }
  return number;
}

}  // namespace rally
