#include "viewer/scene/viewpoint.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace rally {
namespace {

// Keeps the side on which `inside` is positive.
std::vector<glm::vec2> clipped(const std::vector<glm::vec2>& polygon, const auto& inside) {
  std::vector<glm::vec2> kept;
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    const glm::vec2 from = polygon[corner];
    const glm::vec2 to = polygon[(corner + 1) % polygon.size()];
    if (inside(from) >= 0) {
      kept.push_back(from);
    }
    if ((inside(from) >= 0) != (inside(to) >= 0)) {
      kept.push_back(glm::mix(from, to, inside(from) / (inside(from) - inside(to))));
    }
  }
  return kept;
}

}  // namespace

glm::vec3 Viewpoint::backwards() const {
  return {-left_of(unit(azimuth_rad)) * std::cos(elevation_rad), std::sin(elevation_rad)};
}

View view_from(const Viewpoint& viewpoint, const Area& table, float aspect) {
  View view;
  view.eye = viewpoint.eye();
  view.right = {unit(viewpoint.azimuth_rad), 0};
  view.up = glm::cross(viewpoint.backwards(), view.right);
  view.height_mm = 2 * viewpoint.distance_mm * std::tan(viewpoint.lens_rad / 2);
  const float far_mm =
      glm::distance(view.eye, glm::vec3(table.centre(), 0)) + 2 * glm::length(table.size());
  view.table_to_clip =
      glm::translate(glm::mat4(1), glm::vec3(viewpoint.shift, 0)) *
      glm::perspective(viewpoint.lens_rad, aspect, viewpoint.distance_mm / 8, far_mm) *
      glm::lookAt(view.eye, viewpoint.target, view.up);
  return view;
}

float nearest_turn(float angle_rad, float near_rad) {
  return angle_rad + 2 * pi * std::round((near_rad - angle_rad) / (2 * pi));
}

Viewpoint between(const Viewpoint& from, const Viewpoint& to, float share) {
  // Unlike glm's, it keeps what both have in common exactly.
  const auto mix = [share](auto a, auto b) { return a + (b - a) * share; };
  return {mix(from.target, to.target),
          mix(from.azimuth_rad, to.azimuth_rad),
          mix(from.elevation_rad, to.elevation_rad),
          mix(from.distance_mm, to.distance_mm),
          mix(from.lens_rad, to.lens_rad),
          mix(from.shift, to.shift)};
}

float picture_gap(const Viewpoint& a, const Viewpoint& b) {
  const float moved_mm = glm::distance(a.target, b.target) + glm::distance(a.eye(), b.eye()) / 2;
  const float height_mm = (a.distance_mm + b.distance_mm) * std::tan(a.lens_rad / 2);
  return moved_mm / height_mm + std::abs(a.azimuth_rad - b.azimuth_rad) / 2 +
         std::abs(a.lens_rad - b.lens_rad) + glm::distance(a.shift, b.shift) / 2;
}

std::vector<glm::vec2> floor_in_sight(const View& view, const Area& area) {
  const auto corners = corners_of(area);
  std::vector<glm::vec2> polygon(corners.begin(), corners.end());
  for (const int axis : {0, 1}) {
    for (const float side : {-1.0F, 1.0F}) {
      polygon = clipped(polygon, [&](glm::vec2 point) {
        const glm::vec4 clip = view.table_to_clip * glm::vec4(point, 0, 1);
        return clip.w + side * clip[axis];
      });
    }
  }
  return polygon;
}

float share_in_sight(const View& view, const Area& area) {
  const std::vector<glm::vec2> polygon = floor_in_sight(view, area);
  float twice_the_area = 0;
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    twice_the_area += glm::dot(left_of(polygon[corner]), polygon[(corner + 1) % polygon.size()]);
  }
  return twice_the_area / (2 * area.size().x * area.size().y);
}

}  // namespace rally
