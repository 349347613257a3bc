#include "viewer/scene/cameras/free_camera.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace rally {
namespace {

constexpr float lens_rad = 0.8F;
constexpr float lowest_mm = 24;  // over the walls
constexpr float highest_tilt_rad = -0.3F;
constexpr float least_pace_mm_per_s = 160;
constexpr float gathering_s = 0.1F;

}  // namespace

FreeCamera::FreeCamera(const Viewpoint& from)
    : eye_(from.target + from.backwards() * from.distance_mm * std::tan(from.lens_rad / 2) /
                             std::tan(std::max(from.lens_rad, lens_rad) / 2)),
      azimuth_rad_(from.azimuth_rad),
      tilt_rad_(from.elevation_rad) {}

FreeCamera::FreeCamera(const CameraStand& stand)
    : eye_(glm::vec3(stand.x, stand.y, stand.height) * field_side_mm),
      azimuth_rad_(-glm::radians(stand.bearing_deg)),
      tilt_rad_(std::clamp(glm::radians(stand.tilt_deg), highest_tilt_rad, pi / 2)) {}

void FreeCamera::look(float dx, float dy) {
  azimuth_rad_ += dx * lens_rad;
  tilt_rad_ = std::clamp(tilt_rad_ - dy * lens_rad, highest_tilt_rad, pi / 2);
}

void FreeCamera::slide(float dx, float dy) {
  const View view = view_from(viewpoint(), {}, 1);
  eye_ += (view.up * dy - view.right * dx) * view.height_mm;
}

void FreeCamera::approach(float wheel_steps) {
  const Viewpoint now = viewpoint();
  eye_ -= now.backwards() * now.distance_mm * std::min(0.12F * wheel_steps, 0.8F);
}

void FreeCamera::move_over(glm::vec2 place) {
  eye_ += glm::vec3(place - glm::vec2(viewpoint().target), 0);
}

void FreeCamera::advance(glm::vec3 way, float seconds, const Area& table) {
  way_ += (way - way_) * (1 - std::exp(-seconds / gathering_s));
  if (way == glm::vec3() && glm::length(way_) < 0.01F) {
    way_ = {};
  }
  const float step_mm = std::max(least_pace_mm_per_s, 0.45F * eye_.z) * seconds;
  eye_ += glm::vec3(rotated(way_, azimuth_rad_), way_.z) * step_mm;
  const float reach_mm = 3 * glm::length(table.size());
  const Area bounds = table.grown(reach_mm);
  eye_ = glm::clamp(eye_, glm::vec3(bounds.low, lowest_mm), glm::vec3(bounds.high, reach_mm));
}

// It looks at the floor, unless that is too far off.
Viewpoint FreeCamera::viewpoint() const {
  Viewpoint viewpoint{.azimuth_rad = azimuth_rad_,
                      .elevation_rad = tilt_rad_,
                      .distance_mm = eye_.z / std::max(std::sin(tilt_rad_), 0.25F),
                      .lens_rad = lens_rad};
  viewpoint.target = eye_ - viewpoint.backwards() * viewpoint.distance_mm;
  return viewpoint;
}

}  // namespace rally
