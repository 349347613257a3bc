#include "viewer/scene/lens.hpp"

#include <glm/gtc/matrix_access.hpp>

namespace rally {

Lens::Lens(const View& view, int rows)
    : view_(view),
      depth_(glm::row(view.table_to_clip, 3)),
      focus_px_(glm::dot(glm::vec3(glm::row(view.table_to_clip, 1)), view.up) * rows / 2) {
  for (int side = 0; side < 4; ++side) {
    const glm::vec4 plane =
        depth_ + glm::row(view.table_to_clip, side / 2) * (side % 2 == 0 ? 1.0F : -1.0F);
    sides_[side] = plane / glm::length(glm::vec3(plane));
  }
}

}  // namespace rally
