// What a view shows of the table, and how large, in a viewport of so many rows of pixels.
#pragma once

#include <array>
#include <glm/geometric.hpp>

#include "viewer/scene/view.hpp"

namespace rally {

class Lens {
 public:
  Lens(const View& view, int rows);

  // False only if all of the ball is out of sight.
  [[nodiscard]] bool sees(glm::vec3 centre, float radius_mm) const {
    for (const glm::vec4& side : sides_) {
      if (glm::dot(side, glm::vec4(centre, 1)) < -radius_mm) {
        return false;
      }
    }
    return true;
  }

  // Of something at `point` that faces the camera. At the eye and behind it, it is large.
  [[nodiscard]] float pixels_per_mm(glm::vec3 point) const {
    return focus_px_ / std::max(glm::dot(depth_, glm::vec4(point, 1)), 1.0F);
  }

  [[nodiscard]] const View& view() const { return view_; }

 private:
  View view_;
  glm::vec4 depth_;
  float focus_px_;
  std::array<glm::vec4, 4> sides_{};  // planes that face inwards
};

}  // namespace rally
