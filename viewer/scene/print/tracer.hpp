// Turns what a painter has sketched into outlines of flat colour, which print sharp at any size.
#pragma once

#include <vector>

#include "viewer/scene/canvas.hpp"

namespace rally {

// A point is covered if it lies within an odd number of the loops.
struct Silhouette {
  std::vector<Polyline> loops;
  Color color{};
};

// Of all that lies `within`, the lowest first. A soft edge or a pattern becomes a few steps, and
// what was erased shows `behind`.
std::vector<Silhouette> traced(const Sketch& sketch, const Area& within, Color behind);

}  // namespace rally
