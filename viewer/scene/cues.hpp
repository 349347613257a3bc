// Lights and brief effects that tell what is happening to a robot.
#pragma once

#include "viewer/scene/robot_figures.hpp"

namespace rally {

// The LEDs of its trip, rings round it, and where to put it if it is lost.
void add_floor_cues(Sprites& sprites, const Snapshot& snapshot, const Figure& figure);

// Repair, a checkpoint, its destruction and a wreck's smoke.
void add_air_cues(Sprites& sprites, const Snapshot& snapshot, const Figure& figure);

// A spray towards `direction`, or all round if that is zero. `progress` runs from 0 to 1.
void add_sparks(Sprites& sprites, glm::vec3 source, glm::vec2 direction, float progress);

}  // namespace rally
