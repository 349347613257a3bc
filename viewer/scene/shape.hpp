// Flat shapes for painting, as signed distances, which give smooth edges and soft shadows alike.
#pragma once

#include <functional>
#include <vector>

#include "viewer/scene/table_space.hpp"

namespace rally {

struct Shape {
  Area bounds;
  std::function<float(glm::vec2)> distance;  // to the edge; negative inside
};

using Polyline = std::vector<glm::vec2>;

Shape disc(glm::vec2 centre, float radius);
Shape box(glm::vec2 centre, glm::vec2 reach, float corner_radius = 0);
Shape stroke(const Polyline& line, float width);

// The corners run anticlockwise.
Shape convex(const Polyline& corners);

// A band along the edge.
Shape outline(const Shape& shape, float width);
Shape grown(const Shape& shape, float by);
Shape moved(const Shape& shape, glm::vec2 by);
Shape joined(const Shape& a, const Shape& b);
Shape overlap(const Shape& a, const Shape& b);
Shape without(const Shape& shape, const Shape& cut);

// Part of an ellipse; it runs clockwise if `to_deg` is the smaller.
Polyline arc(glm::vec2 centre, glm::vec2 radii, float from_deg, float to_deg);

}  // namespace rally
