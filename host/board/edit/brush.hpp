// What the board editor paints with, and where the pointer aims it.
#pragma once

#include <optional>

#include "host/board/board.hpp"

namespace rally {

// It begins with the floors, in the order of `Floor`.
enum class Tool : std::uint8_t {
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
  wall,
  laser,
  pusher,
  door,
  checkpoint,
  socket,
  dock,
  parking,
  add_tile,
  turn_tile,
  remove_tile,
  eraser,
};

inline constexpr int tool_count = static_cast<int>(Tool::eraser) + 1;

static_assert(static_cast<int>(Tool::flamer) == static_cast<int>(Floor::flamer));

constexpr bool paints_floors(Tool tool) {
  return tool <= Tool::flamer;
}

constexpr bool paints_edges(Tool tool) {
  return tool >= Tool::wall && tool <= Tool::door;
}

constexpr bool acts_on_tiles(Tool tool) {
  return tool >= Tool::parking && tool <= Tool::remove_tile;
}

// Each tool uses the settings that it needs.
struct Brush {
  Tool tool = Tool::belt;
  Direction direction = Direction::east;  // of a belt's exit, and in which a laser or pusher acts
  Registers registers{0b10101};           // never empty
  int beams = 1;
  int portal_color = 0;
  int number = 0;  // of a checkpoint or dock, which moves if it is there; 0 adds the next

  friend bool operator==(const Brush&, const Brush&) = default;
};

struct Aim {
  Point at;
  Direction side = Direction::north;  // the nearest
  bool at_edge = false;               // and not in the middle of the field

  friend bool operator==(const Aim&, const Aim&) = default;
};

// The brush with which to paint what lies topmost at `aim`. None beside the board.
std::optional<Brush> brush_at(const Board& board, const Aim& aim, Brush brush);

// What a right click does in place of `brush`.
constexpr Brush erasing(Brush brush) {
  brush.tool = acts_on_tiles(brush.tool) ? Tool::remove_tile : Tool::eraser;
  return brush;
}

}  // namespace rally
