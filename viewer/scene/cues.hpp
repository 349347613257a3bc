// Lights and brief effects that tell what is happening to a robot.
#pragma once

#include "viewer/scene/robot_figures.hpp"

namespace rally {

// The LEDs that guide it on its trip.
void add_trip_leds(Sprites& sprites, const TableRobot& robot);

// Those of a tile that blinks.
void add_blink_leds(Sprites& sprites, const Snapshot& snapshot);

// Rings round it, and where to put it if it is lost.
void add_floor_cues(Sprites& sprites, const Snapshot& snapshot, const Figure& figure);

// Repair, a checkpoint, its destruction, a wreck's smoke and its return.
void add_air_cues(Solids& solids, Sprites& sprites, const Snapshot& snapshot, const Figure& figure);

// A spray towards `direction`, or all round if that is zero. `progress` runs from 0 to 1.
void add_sparks(Sprites& sprites, glm::vec3 source, glm::vec2 direction, float progress);

}  // namespace rally
