// The chase and the on-board camera. Both look the way that the robot faces in the rules: on the
// table it also turns to be carried by a belt, to be pushed, and to make way.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/scene/cameras/damper.hpp"

namespace rally {

class RobotCamera {
 public:
  // Drags are in viewport heights, with y down.
  void chase_drag(float dx, float dy);
  void on_board_drag(float dx, float dy);
  void chase_zoom(float wheel_steps);

  // The robot must have been found.
  void advance(const Snapshot& snapshot, Seat seat, const CameraStep& step);

  [[nodiscard]] Viewpoint chase() const;
  [[nodiscard]] Viewpoint on_board() const;

 private:
  bool placed_ = false;
  glm::vec2 robot_{};
  Damper place_;
  Damper bearing_;
  float turned_rad_ = 0;  // by the user, like the next two
  float raised_rad_ = 0;
  float zoom_ = 1;
};

}  // namespace rally
