// Gives the devices of a twin the defects that a user has named.
#pragma once

#include <string>

#include "twin/world/table_plan.hpp"

namespace rally {

// For `--help` and for errors.
inline constexpr const char* defect_forms =
    "led:X,Y,SIDE, centre-led:X,Y, sensor:X,Y, sensor-lit:X,Y, switch-closed:X,Y or "
    "switch-open:X,Y of a field; wire:X,Y,SIDE of a tile; motors-swapped:ROBOT, "
    "left-reversed:ROBOT, right-reversed:ROBOT, left-dead:ROBOT, right-dead:ROBOT or "
    "front-sensor:ROBOT";

// Throws std::invalid_argument if the words are none of those, or name what the table lacks.
void add_defect(TablePlan& plan, const std::string& words);

// Empties the flash of every tile and robot.
void make_blank(TablePlan& plan);

}  // namespace rally
