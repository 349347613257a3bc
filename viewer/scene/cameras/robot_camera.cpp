#include "viewer/scene/cameras/robot_camera.hpp"

#include <algorithm>

namespace rally {
namespace {

constexpr float place_lag_s = 0.5F;  // of the board, so that no speed loses the robot
constexpr float turn_lag_s = 0.7F;   // of the viewer, so that no speed makes them dizzy

constexpr Viewpoint behind{
    .target = {0, 55, 15}, .elevation_rad = 0.62F, .distance_mm = 370, .lens_rad = 0.75F};
constexpr Viewpoint aboard{.elevation_rad = 0.55F, .distance_mm = 150, .lens_rad = 1.05F};
constexpr float eye_height_mm = 104;  // over the flags and the crushers
constexpr float most_raised_rad = 0.7F;
constexpr float most_lowered_rad = -0.35F;

Direction facing_of(const BoardState& state, Seat seat) {
  const Robot& robot = state.robots[seat];
  return robot.presence == Presence::absent ? state.table[seat].heading : robot.facing;
}

}  // namespace

void RobotCamera::chase_drag(float dx, float dy) {
  turned_rad_ -= dx * pi;
  raised_rad_ = std::clamp(raised_rad_ + dy * pi / 2, most_lowered_rad, most_raised_rad);
}

void RobotCamera::on_board_drag(float dx, float dy) {
  chase_drag(-dx * aboard.lens_rad / pi, -dy * aboard.lens_rad * 2 / pi);
}

void RobotCamera::chase_zoom(float wheel_steps) {
  zoom_ = std::clamp(zoom_ * std::pow(1.15F, wheel_steps), 0.25F, 2.0F);
}

void RobotCamera::advance(const Snapshot& snapshot, Seat seat, const CameraStep& step) {
  robot_ = centre_of(snapshot.poses[seat]);
  const Viewpoint place{.target = {robot_, 0}, .distance_mm = behind.distance_mm};
  const float facing_rad = angle_of(facing_of(snapshot.state, seat)) - pi / 2;
  // A small bias settles which way a U-turn goes.
  const Viewpoint bearing{.azimuth_rad =
                              nearest_turn(facing_rad, bearing_.shown().azimuth_rad + 0.01F)};
  if (step.jumped || !placed_) {
    place_.jump_to(place);
    bearing_.jump_to(bearing);
    placed_ = true;
  }
  place_.follow(place, std::max(step.board_s, step.viewer_s), place_lag_s);
  bearing_.follow(bearing, step.viewer_s, turn_lag_s);
}

Viewpoint RobotCamera::chase() const {
  Viewpoint viewpoint = behind;
  viewpoint.azimuth_rad = bearing_.shown().azimuth_rad + turned_rad_;
  viewpoint.elevation_rad += raised_rad_;
  viewpoint.distance_mm /= zoom_;
  viewpoint.target =
      place_.shown().target +
      glm::vec3(rotated(behind.target, viewpoint.azimuth_rad) / zoom_, behind.target.z);
  return viewpoint;
}

Viewpoint RobotCamera::on_board() const {
  Viewpoint viewpoint = aboard;
  viewpoint.azimuth_rad = bearing_.shown().azimuth_rad + turned_rad_;
  viewpoint.elevation_rad += raised_rad_;
  viewpoint.target =
      glm::vec3(robot_, eye_height_mm) - viewpoint.backwards() * viewpoint.distance_mm;
  return viewpoint;
}

}  // namespace rally
