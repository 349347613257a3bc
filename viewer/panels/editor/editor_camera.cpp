#include "viewer/panels/editor/editor_camera.hpp"

#include <algorithm>

#include "viewer/scene/picking.hpp"

namespace rally {
namespace {

constexpr float margin_mm = 0.8F * field_side_mm;
constexpr float zoom_in_3d = 0.8F;  // for the near corners, which perspective makes larger
constexpr float fewest_fields_high = 3;
constexpr float legible_fields_high = 20;

}  // namespace

void EditorCamera::fit(const Board& board) {
  focus_ = table_area(board).grown(margin_mm);
  orbit_ = {orbit_.azimuth_rad, orbit_.elevation_rad, in_3d() ? zoom_in_3d : 1};
}

void EditorCamera::follow(const Board& board, glm::vec2 moved_mm) {
  const Area moved{focus_.low + moved_mm, focus_.high + moved_mm};
  const float height_mm = view().height_mm;
  focus_ = moved.joined(table_area(board).grown(margin_mm));
  // The whole board stays in sight if it was, and a close view stays as it is.
  if (orbit_.zoom > 1) {
    orbit_.zoom *= view().height_mm / height_mm;
    pan_by(moved.centre() - focus_.centre());
  }
}

void EditorCamera::set_3d(bool on) {
  if (on == in_3d()) {
    return;
  }
  orbit_.zoom = on ? orbit_.zoom * zoom_in_3d : orbit_.zoom / zoom_in_3d;
  orbit_.azimuth_rad = on ? OrbitCamera{}.azimuth_rad : 0;
  orbit_.elevation_rad = on ? OrbitCamera{}.elevation_rad : pi / 2;
}

void EditorCamera::circle(float dx, float dy) {
  if (in_3d()) {
    orbit(orbit_, dx, dy);
  }
}

void EditorCamera::slide(glm::vec2 from, glm::vec2 to) {
  const auto held = floor_at(from);
  const auto wanted = floor_at(to);
  if (held && wanted) {
    pan_by(*held - *wanted);
  }
}

void EditorCamera::zoom_at(glm::vec2 spot, float wheel_steps) {
  const auto before = floor_at(spot);
  const float nearest = std::max(1.0F, zoom_for(fewest_fields_high));
  zoom(orbit_, wheel_steps);
  orbit_.zoom = std::min(orbit_.zoom, nearest);
  if (const auto after = floor_at(spot); before && after) {
    pan_by(*before - *after);
  }
}

void EditorCamera::go_to(Point field) {
  orbit_.zoom = std::max(orbit_.zoom, zoom_for(legible_fields_high));
  const bool shows_all = orbit_.zoom <= 1 && orbit_.pan_x_mm == 0 && orbit_.pan_y_mm == 0;
  if (!shows_all) {
    pan_by(centre_of(field) - focus_.centre() - glm::vec2(orbit_.pan_x_mm, orbit_.pan_y_mm));
  }
}

std::optional<glm::vec2> EditorCamera::floor_at(glm::vec2 spot) const {
  return floor_under(view(), spot);
}

void EditorCamera::pan_by(glm::vec2 way_mm) {
  const glm::vec2 reach = focus_.size() / 2.0F;
  orbit_.pan_x_mm = std::clamp(orbit_.pan_x_mm + way_mm.x, -reach.x, reach.x);
  orbit_.pan_y_mm = std::clamp(orbit_.pan_y_mm + way_mm.y, -reach.y, reach.y);
}

float EditorCamera::zoom_for(float fields_high) const {
  return orbit_.zoom * view().height_mm / (fields_high * field_side_mm);
}

}  // namespace rally
