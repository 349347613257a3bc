#include "viewer/scene/picking.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "viewer/scene/table_space.hpp"

namespace rally {

glm::vec3 ray_through(const View& view, glm::vec2 spot) {
  const glm::vec4 beyond = glm::inverse(view.table_to_clip) * glm::vec4(spot, 1, 1);
  return glm::normalize(glm::vec3(beyond) / beyond.w - view.eye);
}

std::optional<glm::vec2> floor_under(const View& view, glm::vec2 spot) {
  const glm::vec3 ray = ray_through(view, spot);
  if (ray.z >= 0) {
    return std::nullopt;
  }
  return view.eye - ray * (view.eye.z / ray.z);
}

std::optional<Point> field_at(const Board& board, const View& view, glm::vec2 spot) {
  const auto on_floor = floor_under(view, spot);
  if (!on_floor) {
    return std::nullopt;
  }
  for (const Point at : board.field_points()) {
    const glm::vec2 off_centre = glm::abs(*on_floor - centre_of(at));
    if (std::max(off_centre.x, off_centre.y) <= half_field_mm) {
      return at;
    }
  }
  return std::nullopt;
}

}  // namespace rally
