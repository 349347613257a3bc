// The part of a belt that stands still: its housing and rails, round a clear lane.
#pragma once

#include "viewer/scene/canvas.hpp"
#include "viewer/scene/field_shapes.hpp"

namespace rally {

// From the middle of the lane to a rail; shaders/belt.frag has it too.
inline constexpr float lane_reach_mm = 18;

void paint_belt(const Painter& painter, const Field& belt, BeltShape shape);

}  // namespace rally
