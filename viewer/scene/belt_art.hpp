// The part of a belt that stands still: its housing and rails, round a clear lane.
#pragma once

#include "viewer/scene/canvas.hpp"
#include "viewer/scene/field_shapes.hpp"

namespace rally {

void paint_belt(const Painter& painter, const Field& belt, BeltShape shape);

}  // namespace rally
