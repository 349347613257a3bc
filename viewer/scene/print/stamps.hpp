// The pieces of a tile's printed face. What moves or stands up in the 3D view lies flat here, since
// the real board has only print.
#pragma once

#include <variant>

#include "viewer/scene/field_art.hpp"
#include "viewer/scene/print/tracer.hpp"

namespace rally {

struct FloorStamp {
  FieldPrint print;
  PitShape pit;

  friend bool operator==(const FloorStamp&, const FloorStamp&) = default;
};

// It lies within the field that stores it, so that each tile shows all that it enforces.
struct EdgeStamp {
  Edge edge;
  Direction side = Direction::north;

  friend bool operator==(const EdgeStamp&, const EdgeStamp&) = default;
};

using Stamp = std::variant<FloorStamp, EdgeStamp>;

// `at` is on the board or on its parking tile.
FloorStamp floor_stamp(const Board& board, Point at);

// Against the field's centre.
std::vector<Silhouette> silhouettes_of(const Stamp& stamp);

}  // namespace rally
