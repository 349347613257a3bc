// The part of a belt that stands still: its housing and rails, round a clear lane.
#pragma once

#include "viewer/scene/canvas.hpp"
#include "viewer/scene/field_shapes.hpp"

namespace rally {

void paint_belt(const Painter& painter, const Field& belt, BeltShape shape);

// Of the part that moves.
inline Color belt_rubber_color(bool express) {
  return rgb(express ? 0x11264a : 0x2b2829);
}

inline Color belt_arrow_color(bool express, bool lit) {
  if (express) {
    return rgb(lit ? 0x8fd4ff : 0x4594d6);
  }
  return rgb(lit ? 0xffc468 : 0xc98236);
}

}  // namespace rally
