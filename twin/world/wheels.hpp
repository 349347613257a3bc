// Turns motor steps into motion over the table, with one robot's constant errors and the random
// errors of each stretch that it drives or turns.
#pragma once

#include <cstdlib>

#include "twin/world/condition.hpp"
#include "twin/world/noise.hpp"
#include "twin/world/true_pose.hpp"

namespace rally {

class Wheels {
 public:
  // Draws the wheels' sizes and their base from `build`, and all later errors from `errors`.
  Wheels(const Condition& condition, Noise& build, Random errors);

  void place(const TruePose& pose);

  // Starts new stretches, so that each third of a field and each quarter turn of a move meets one
  // whole error, not the milder mean of two.
  void begin_move();

  // Each wheel makes -1, 0 or 1 step. A step of one wheel alone is half driving and half turning.
  // A grip is the share of the step that moves the wheel over the floor.
  void roll(int left, int right, double left_grip = 1, double right_grip = 1) {
    const int driven = std::abs(left + right);
    const int turned = std::abs(left - right);
    if (drive_left_ < driven) {
      begin_drive_stretch();
    }
    if (turn_left_ < turned) {
      begin_turn_stretch();
    }
    drive_left_ -= driven;
    turn_left_ -= turned;

    const double left_mm = left * left_step_mm_ * left_grip;
    const double right_mm = right * right_step_mm_ * right_grip;
    advance(
        (left_mm + right_mm) / 2 + (left + right) * slip_mm_,
        (right_mm - left_mm) * per_base_mm_ + driven * drive_drift_rad_ + turned * turn_drift_rad_);
  }

  [[nodiscard]] const TruePose& pose() const { return pose_; }

  // The unit vector of the heading.
  [[nodiscard]] double ahead_x() const { return ahead_x_; }
  [[nodiscard]] double ahead_y() const { return ahead_y_; }

 private:
  void begin_drive_stretch();
  void begin_turn_stretch();

  // A step turns by about 0.004 rad, for which these series are right to 1e-11.
  void advance(double distance_mm, double angle_rad) {
    const double square = angle_rad * angle_rad;
    const double cosine = 1 - square * 0.5;
    const double sine = angle_rad * (1 - square * (1.0 / 6));
    const double ahead_x = ahead_x_ * cosine - ahead_y_ * sine;
    const double ahead_y = ahead_x_ * sine + ahead_y_ * cosine;
    pose_.x_mm += (ahead_x_ + ahead_x) * (distance_mm / 2);
    pose_.y_mm += (ahead_y_ + ahead_y) * (distance_mm / 2);
    pose_.heading_rad += angle_rad;
    ahead_x_ = ahead_x;
    ahead_y_ = ahead_y;
  }

  TruePose pose_;
  double ahead_x_ = 1;
  double ahead_y_ = 0;

  double left_step_mm_;
  double right_step_mm_;
  double per_base_mm_;
  double heading_bound_rad_;
  double distance_bound_mm_;
  Noise errors_;

  // What is left of each stretch, and its errors, all by the step of a single wheel.
  int drive_left_ = 0;
  int turn_left_ = 0;
  double slip_mm_ = 0;
  double drive_drift_rad_ = 0;
  double turn_drift_rad_ = 0;
};

}  // namespace rally
