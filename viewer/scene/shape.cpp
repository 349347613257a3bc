#include "viewer/scene/shape.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <limits>

namespace rally {
namespace {

Area bounds_of(const Polyline& points) {
  Area bounds{points.front(), points.front()};
  for (const glm::vec2 point : points) {
    bounds = bounds.joined({point, point});
  }
  return bounds;
}

float distance_to(const Polyline& line, glm::vec2 point) {
  float least_squared = std::numeric_limits<float>::max();
  for (std::size_t i = 1; i < line.size(); ++i) {
    const glm::vec2 along = line[i] - line[i - 1];
    const glm::vec2 offset = point - line[i - 1];
    const float share = glm::dot(offset, along) / std::max(glm::dot(along, along), 1e-6F);
    const glm::vec2 across = offset - along * std::clamp(share, 0.0F, 1.0F);
    least_squared = std::min(least_squared, glm::dot(across, across));
  }
  return std::sqrt(least_squared);
}

}  // namespace

Shape disc(glm::vec2 centre, float radius) {
  return {Area::around(centre, glm::vec2(radius)),
          [=](glm::vec2 point) { return glm::distance(point, centre) - radius; }};
}

Shape box(glm::vec2 centre, glm::vec2 reach, float corner_radius) {
  return {Area::around(centre, reach), [=](glm::vec2 point) {
            const float x = std::abs(point.x - centre.x) - reach.x + corner_radius;
            const float y = std::abs(point.y - centre.y) - reach.y + corner_radius;
            return (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - corner_radius;
          }};
}

Shape stroke(const Polyline& line, float width) {
  return {bounds_of(line).grown(width / 2),
          [=](glm::vec2 point) { return distance_to(line, point) - width / 2; }};
}

Shape convex(const Polyline& corners) {
  Polyline inwards;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    inwards.push_back(left_of(glm::normalize(corners[(i + 1) % corners.size()] - corners[i])));
  }
  return {bounds_of(corners), [=](glm::vec2 point) {
            float farthest = std::numeric_limits<float>::lowest();
            for (std::size_t i = 0; i < corners.size(); ++i) {
              farthest = std::max(farthest, glm::dot(corners[i] - point, inwards[i]));
            }
            return farthest;
          }};
}

Shape outline(const Shape& shape, float width) {
  return {shape.bounds.grown(width / 2),
          [=](glm::vec2 point) { return std::abs(shape.distance(point)) - width / 2; }};
}

Shape grown(const Shape& shape, float by) {
  return {shape.bounds.grown(by), [=](glm::vec2 point) { return shape.distance(point) - by; }};
}

Shape moved(const Shape& shape, glm::vec2 by) {
  return {{shape.bounds.low + by, shape.bounds.high + by},
          [=](glm::vec2 point) { return shape.distance(point - by); }};
}

Shape joined(const Shape& a, const Shape& b) {
  return {a.bounds.joined(b.bounds),
          [=](glm::vec2 point) { return std::min(a.distance(point), b.distance(point)); }};
}

Shape overlap(const Shape& a, const Shape& b) {
  return {{glm::max(a.bounds.low, b.bounds.low), glm::min(a.bounds.high, b.bounds.high)},
          [=](glm::vec2 point) { return std::max(a.distance(point), b.distance(point)); }};
}

Shape without(const Shape& shape, const Shape& cut) {
  return {shape.bounds,
          [=](glm::vec2 point) { return std::max(shape.distance(point), -cut.distance(point)); }};
}

Polyline arc(glm::vec2 centre, glm::vec2 radii, float from_deg, float to_deg) {
  constexpr float longest_step_deg = 22;
  const int steps = static_cast<int>(std::ceil(std::abs(to_deg - from_deg) / longest_step_deg));
  Polyline line;
  for (int step = 0; step <= steps; ++step) {
    const float angle_deg = from_deg + (to_deg - from_deg) * step / steps;
    line.push_back(centre + radii * unit(glm::radians(angle_deg)));
  }
  return line;
}

}  // namespace rally
