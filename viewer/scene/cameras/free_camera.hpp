// A camera that flies anywhere above and around the table.
#pragma once

#include "viewer/scene/cameras/camera_choice.hpp"
#include "viewer/scene/viewpoint.hpp"

namespace rally {

class FreeCamera {
 public:
  // It sees the middle of that picture from the same place, through a wider lens.
  explicit FreeCamera(const Viewpoint& from);
  explicit FreeCamera(const CameraStand& stand);

  // Drags are in viewport heights, with y down, and the table follows the pointer.
  void look(float dx, float dy);
  void slide(float dx, float dy);
  // Along its line of sight.
  void approach(float wheel_steps);
  void move_over(glm::vec2 place);

  // `way` is to the right, level ahead and up, each from -1 to 1. It is faster higher up.
  void advance(glm::vec3 way, float seconds, const Area& table);

  [[nodiscard]] Viewpoint viewpoint() const;

 private:
  glm::vec3 eye_{0, 0, 100};
  float azimuth_rad_ = 0;
  float tilt_rad_ = 0;
  glm::vec3 way_{};  // as far as it has gathered speed
};

}  // namespace rally
