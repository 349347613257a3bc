// A player's program on the board while it is being written: the way, and a ghost at its end.
#pragma once

#include <optional>

#include "host/forecast/program_preview.hpp"
#include "viewer/scene/models.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

// Rings round the robot and its next checkpoint, and the way.
void add_ghost_way(Sprites& sprites, const ProgramPreview& preview);

// The registers' numbers, and marks for damage, checkpoints and destruction.
void add_ghost_marks(Sprites& sprites, const ProgramPreview& preview);

// Of those, only the numbers of the registers.
void add_ghost_badges(Sprites& sprites, const ProgramPreview& preview);

// None if it is destroyed, or would stand just as the robot does.
std::optional<Instance> ghost_of(const ProgramPreview& preview, const TableRobot& robot);

}  // namespace rally
