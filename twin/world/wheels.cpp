#include "twin/world/wheels.hpp"

#include <cmath>
#include <numbers>

namespace rally {
namespace {

// In steps of both wheels together.
constexpr int drive_stretch = 2 * dimension::steps_per_field / 3;
constexpr int turn_stretch = 2 * dimension::steps_per_turn;

double draw_step_mm(double mean_diameter_mm, const Condition& condition, Noise& build) {
  return dimension::step_mm * (mean_diameter_mm / dimension::wheel_diameter_mm) *
         build.factor(condition.wheel_sd_percent) * (1 - condition.slip_percent / 100);
}

}  // namespace

Wheels::Wheels(const Condition& condition, Noise& build, Random errors)
    : left_step_mm_(draw_step_mm(condition.left_wheel_mm, condition, build)),
      right_step_mm_(draw_step_mm(condition.right_wheel_mm, condition, build)),
      per_base_mm_(1 / (condition.wheel_base_mm * build.factor(condition.base_sd_percent))),
      heading_bound_rad_(condition.heading_bound_deg * dimension::degree_rad),
      distance_bound_mm_(condition.distance_bound_mm),
      errors_(errors) {}

void Wheels::place(const TruePose& pose) {
  pose_ = pose;
  pose_.heading_rad = std::remainder(pose.heading_rad, 2 * std::numbers::pi);
  ahead_x_ = std::cos(pose_.heading_rad);
  ahead_y_ = std::sin(pose_.heading_rad);
}

void Wheels::begin_move() {
  drive_left_ = 0;
  turn_left_ = 0;
  // Rounding must not build up between the heading and its vector over a long match.
  place(pose_);
}

void Wheels::begin_drive_stretch() {
  drive_left_ += drive_stretch;
  drive_drift_rad_ = heading_bound_rad_ * errors_.uniform() / drive_stretch;
  slip_mm_ = distance_bound_mm_ * errors_.uniform() / drive_stretch;
}

void Wheels::begin_turn_stretch() {
  turn_left_ += turn_stretch;
  turn_drift_rad_ = heading_bound_rad_ * errors_.uniform() / turn_stretch;
}

}  // namespace rally
