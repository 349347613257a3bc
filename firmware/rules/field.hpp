// What is printed on one field: its floor, its four edges, and its socket, checkpoint or dock.
#pragma once

#include <array>
#include <cstdint>

#include "firmware/rules/geometry.hpp"

namespace rally {

inline constexpr int registers_per_round = 5;
inline constexpr int max_checkpoints = 8;
inline constexpr int max_sockets_per_tile = 4;
inline constexpr int max_beams = 3;
inline constexpr int portal_colors = 8;

// A set of the registers 1 to 5.
struct Registers {
  std::uint8_t bits = 0;

  [[nodiscard]] constexpr bool has(int number) const { return (bits >> (number - 1) & 1) != 0; }
  [[nodiscard]] constexpr bool any() const { return bits != 0; }
  constexpr void add(int number) { bits |= 1U << (number - 1); }
  constexpr void remove(int number) { bits &= ~(1U << (number - 1)); }

  friend constexpr bool operator==(Registers, Registers) = default;
};

enum class Floor : std::uint8_t {
  plain,
  pit,
  belt,
  express,
  gear_left,
  gear_right,
  oil,
  portal,
  repair,
  repair2,
  crusher,
  flamer,
};

// One side of a field. A wall or door is stored with either of the two fields that it parts.
struct Edge {
  bool wall = false;
  std::uint8_t beams = 0;  // of a laser mounted here, which fires away from this side
  Registers pusher;        // when a pusher mounted here acts
  Registers door;          // when a door here is open

  // True in every register: a wall, or the mount of a laser or pusher.
  [[nodiscard]] constexpr bool solid() const { return wall || beams > 0 || pusher.any(); }

  [[nodiscard]] constexpr bool blocks(int register_number) const {
    return solid() || (door.any() && !door.has(register_number));
  }

  friend constexpr bool operator==(const Edge&, const Edge&) = default;
};

struct Field {
  Floor floor = Floor::plain;
  Direction exit = Direction::north;  // of a belt; north on every other floor
  Registers active;                   // when a crusher or flamer acts
  std::uint8_t portal_color = 0;
  std::uint8_t checkpoint = 0;  // from 1, or 0 for none
  std::uint8_t dock = 0;        // from 1, or 0 for none
  std::array<Edge, 4> edges{};
  bool socket = false;  // for a flag; a checkpoint's field has one whatever this says

  [[nodiscard]] constexpr const Edge& edge(Direction side) const { return edges[index(side)]; }
  constexpr Edge& edge(Direction side) { return edges[index(side)]; }

  [[nodiscard]] constexpr bool is_belt() const {
    return floor == Floor::belt || floor == Floor::express;
  }

  [[nodiscard]] constexpr bool has_socket() const { return socket || checkpoint != 0; }

  // The socket stays when its checkpoint goes.
  constexpr void renumber(int number) {
    socket = has_socket();
    checkpoint = static_cast<std::uint8_t>(number);
  }

  friend constexpr bool operator==(const Field&, const Field&) = default;
};

// The same print, turned clockwise.
constexpr Field turned(const Field& field, int quarters) {
  Field result = field;
  if (field.is_belt()) {
    result.exit = turned(field.exit, quarters);
  }
  for (const Direction side : all_directions) {
    result.edge(turned(side, quarters)) = field.edge(side);
  }
  return result;
}

}  // namespace rally
