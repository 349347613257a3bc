// Where a camera really stands, for one board and one shape of viewport.
#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "viewer/scene/orbit_camera.hpp"
#include "viewer/scene/table_space.hpp"

namespace rally {

struct View {
  glm::mat4 table_to_clip{1};
  glm::vec3 eye{};
  glm::vec3 right{};  // of the screen, as unit vectors on the table
  glm::vec3 up{};
  float height_mm = 0;  // that the viewport spans at the point looked at

  // From (-1, -1) at the bottom left of the viewport to (1, 1).
  [[nodiscard]] glm::vec2 on_screen(glm::vec3 point) const;
  // The same, but none for a point beside or behind the eye, which a low camera has.
  [[nodiscard]] std::optional<glm::vec2> in_front(glm::vec3 point) const;

  friend bool operator==(const View&, const View&) = default;
};

// `aspect` is width over height. The distance is that which fits the table from the default angles,
// so the table keeps its size while the camera circles. A view from straight above, which no drag
// reaches, gets a fit of its own.
View view_of(const OrbitCamera& camera, const Board& board, float aspect);

// A close view, which fits a part of the floor.
View view_of(const OrbitCamera& camera, const Area& focus, float aspect);

}  // namespace rally
