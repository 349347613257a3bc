#include "viewer/scene/orbit_camera.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "viewer/scene/table_space.hpp"
#include "viewer/scene/view.hpp"

namespace rally {
namespace {

constexpr float lowest_elevation_rad = 0.15F;
constexpr float highest_elevation_rad = 1.55F;
constexpr float least_zoom = 0.5F;
constexpr float greatest_zoom = 16.0F;
constexpr float zoom_per_step = 1.15F;
constexpr float usual_aspect = 1.5F;

void slide(OrbitCamera& camera, const Area& table, float height_mm, float dx, float dy) {
  const glm::vec2 drag{-dx, dy / std::sin(camera.elevation_rad)};
  const glm::vec2 wanted =
      glm::vec2(camera.pan_x_mm, camera.pan_y_mm) + rotated(drag * height_mm, camera.azimuth_rad);
  const glm::vec2 reach = table.size() / 2.0F;
  camera.pan_x_mm = std::clamp(wanted.x, -reach.x, reach.x);
  camera.pan_y_mm = std::clamp(wanted.y, -reach.y, reach.y);
}

}  // namespace

void orbit(OrbitCamera& camera, float dx, float dy) {
  camera.azimuth_rad = std::remainder(camera.azimuth_rad - dx * pi, 2 * pi);
  camera.elevation_rad =
      std::clamp(camera.elevation_rad + dy * pi / 2, lowest_elevation_rad, highest_elevation_rad);
}

void pan(OrbitCamera& camera, const Board& board, float dx, float dy) {
  slide(camera, table_area(board), view_of(camera, board, usual_aspect).height_mm, dx, dy);
}

void pan(OrbitCamera& camera, const Area& focus, float dx, float dy) {
  slide(camera, focus, view_of(camera, focus, usual_aspect).height_mm, dx, dy);
}

void zoom(OrbitCamera& camera, float wheel_steps) {
  camera.zoom =
      std::clamp(camera.zoom * std::pow(zoom_per_step, wheel_steps), least_zoom, greatest_zoom);
}

}  // namespace rally
