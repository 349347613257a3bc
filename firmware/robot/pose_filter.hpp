// Where the robot believes that it is, what it has learned of its own constant errors, and how sure
// it is of both: a Kalman filter.
//
// The pose is relative to one LED and to the row of LEDs that the robot faces along. It follows
// every step. Its covariance is only brought up to date by `age`, about once for each LED.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "firmware/protocol/motion.hpp"
#include "firmware/protocol/parameters.hpp"
#include "firmware/robot/belief.hpp"
#include "firmware/robot/fixed_point.hpp"
#include "firmware/robot/stride.hpp"

namespace rally {

class PoseFilter {
 public:
  // The robot stands on the centre, and has learned nothing.
  PoseFilter();

  // The step counts and the wheel trim are where learning starts from, and anew when they change.
  void configure(const Parameters& parameters);

  void forget_trims();

  // As after being put down by hand.
  void forget_pose();

  // Keeps `left` and `heading` as mere guesses, which the next measurements will replace.
  void doubt_line();

  void follow(Stride stride);

  // Takes the next LED forwards (1) or backwards (-1) as the origin.
  void next_led(int direction);

  // Takes the row a quarter turn to the left (1) or right (-1), which the robot then turns on to.
  void next_row(int side);

  // Adds the uncertainty of the steps since the last call. Call it before measuring.
  void age();

  // Each takes how much greater something is than believed. An error beyond all likelihood was a
  // jolt: it says nothing of the wheels, and leaves the pose in doubt.
  void measure_along(Estimate error);
  void measure_left(Estimate error);
  void measure_front_left(Estimate error);

  // Shifts the belief about `left`, gives it a new variance, and revises all that depends on it.
  void revise_left(Estimate change);

  [[nodiscard]] Fixed operator[](State state) const { return belief_[state]; }
  [[nodiscard]] Fixed variance(State state) const { return belief_.variance(state); }

  // These take the heading as a small angle, which is good within 25 degrees of the row.
  [[nodiscard]] Fixed heading_rad() const;
  [[nodiscard]] Fixed left_at_led() const;     // when level with it
  [[nodiscard]] Fixed steps_past_led() const;  // along the heading
  [[nodiscard]] Fixed front_along() const;     // of the front sensor, from the LED ahead
  [[nodiscard]] Fixed front_left() const;

  [[nodiscard]] LearnedTrims trims() const;

 private:
  struct StepCounts {
    int field = 0;
    int quarter = 0;
    int wheel_trim = 0;

    friend bool operator==(const StepCounts&, const StepCounts&) = default;
  };

  // In steps of single wheels: with their signs, and in all.
  struct Odometer {
    int net_travel = 0;
    int net_spin = 0;
    int travel = 0;
    int spin = 0;
  };

  void doubt_pose();
  void add_drift(Fixed spacings, Fixed driven, Fixed turned);
  void learn_drift(Fixed variance, Estimate error);
  void apply_trims();

  Belief belief_;
  StepCounts counts_;
  Odometer since_age_;

  // Of the heading from one LED to the next, and in a quarter turn. It starts at 2.8 degrees.
  Fixed drift_variance_ = squared(13);
  Fixed telling_drift_;  // how much of it the next reading of the front sensor will show

  // What a step of one wheel does, with the trims.
  Fixed travel_per_step_;
  Fixed curve_per_step_;
  Fixed spin_per_step_;
};

}  // namespace rally
