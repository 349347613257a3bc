// What the editor calls its tools, and how it explains them.
#pragma once

#include <array>
#include <string_view>

#include "host/board/edit/brush.hpp"

namespace rally {

struct ToolWording {
  std::string_view label;  // short enough for the palette
  std::string_view name;
  std::string_view advice;
};

// By `Tool`.
inline constexpr std::array<ToolWording, tool_count> tool_wordings{{
    {"Floor", "Plain floor", "Paints over a floor, and leaves walls, flags and docks."},
    {"Pit", "Pit", "Destroys a robot at once."},
    {"Belt", "Belt", "Drag the way it runs. End in the side of a belt to join it."},
    {"Express", "Express belt", "Drag the way it runs. It carries two fields a register."},
    {"Left", "Gear, turning left", "Turns a robot a quarter to the left."},
    {"Right", "Gear, turning right", "Turns a robot a quarter to the right."},
    {"Oil", "Oil", "Robots slide on to dry floor."},
    {"Portal", "Portal", "Place two of a colour."},
    {"Repair", "Repair field", "Mends 1 damage at the end of a round."},
    {"Double", "Double repair field", "Mends 2 damage, or gives an option card."},
    {"Crusher", "Crusher", "Destroys in these registers:"},
    {"Flamer", "Flamer", "Burns in these registers:"},
    {"Wall", "Wall", "Click an edge, or drag along it."},
    {"Laser", "Laser", "Click the edge that carries it."},
    {"Pusher", "Pusher", "Click its edge. It acts in:"},
    {"Door", "Door", "Click an edge. It is open in:"},
    {"Flag", "Checkpoint", "A click adds the next. Drag one to move it, or on to another to swap."},
    {"Socket", "Flag socket",
     "Where players may plug in a course of their own. Four fit on a tile."},
    {"Dock", "Dock", "A click adds the next. Drag one to move it, or on to another to swap."},
    {"Parking", "Parking tile", "Click beside the board, or in a hole."},
    {"Add", "Add tiles", "Click or drag beside the board, or in a hole."},
    {"Turn", "Turn a tile", "A click turns it clockwise, with all that is on it."},
    {"Remove", "Remove tiles", "Leaves a hole, or makes the board smaller."},
    {"Eraser", "Eraser", "A click takes what is on top, and a drag all. So does the right button."},
}};

constexpr const ToolWording& wording_of(Tool tool) {
  return tool_wordings[static_cast<std::size_t>(tool)];
}

}  // namespace rally
