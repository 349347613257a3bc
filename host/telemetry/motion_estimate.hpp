// A board tells only of departures and arrivals. This guesses where a robot is in between.
#pragma once

#include "host/telemetry/board_state.hpp"
#include "host/telemetry/pose.hpp"

namespace rally {

Pose estimate_pose(const TableRobot& robot, BoardTime time);

// Adjusts `pace` and `clock_rate` by the report on the robot's trip, which came at `time`.
void learn_pace(TableRobot& robot, const MoveReport& report, BoardTime time);

}  // namespace rally
