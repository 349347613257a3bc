#include "firmware/robot/tracking_plan.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "firmware/robot/step_geometry.hpp"

namespace rally {
namespace {

using enum TrackingAct;
using Manoeuvre = TrackingPlan::Manoeuvre;

constexpr auto drive_to_led =
    std::to_array({next_led, approach, age, fit_centre, fit_front, measure_along, measure_front,
                   weigh_glow, conclude_glow, apply_glow, learn_spot_size});
constexpr auto half_turn =
    std::to_array({turn, turn, swing, age, fit_front, look_again, measure_front});
constexpr auto sharp_correction = std::to_array({halt, pivot, rest});
// As when parking a car. The fits are relative to the pose as it was believed during their
// readings, so the look is taken before the first measurement moves that, and applied last.
constexpr auto sidestep = std::to_array(
    {halt, back_off, swing_out, pull_in, age, fit_centre, measure_along, swing, age, fit_front,
     look_again, measure_front, apply_sidestep, weigh_again, conclude_glow});
constexpr auto find_heading = std::to_array({halt, settle, aim, face, rest});
constexpr auto find_pose = std::to_array(
    {halt, seek, settle, turn, face, seek, settle, turn_back, face, aim, face, seek, settle, rest});
constexpr auto finish = std::to_array({halt, settle, face, rest});

// In steps.
constexpr int sidestep_run = 40;
constexpr Fixed short_sidestep = 6;
constexpr Fixed careful_sidestep = 4;  // where it may well be to the wrong side
constexpr Fixed far_off = 19;          // one more bad stretch from straying
constexpr Fixed steepest_course = 60;
constexpr Fixed steepest_sidestep = 120;
constexpr Fixed sharpest_veer = 30;  // more would take too much of the way to the next LED

constexpr int most_sidesteps = 2;

// In square steps. A robot that is this unsure cannot tell a dead LED from one that it has missed.
constexpr Fixed adrift_variance = squared(20);
constexpr Fixed hopeless_variance = squared(45);

// The heading that takes the robot `across` to the left while it drives `run` steps forwards.
Fixed heading_across(Fixed across, int run, Fixed steepest) {
  return limited(limited(across, Fixed(100)) * radian_steps / run, steepest);
}

}  // namespace

void TrackingPlan::start(Motion motion, const Parameters& parameters) {
  side_tolerance_ = steps_from_um(parameters[Parameter::side_tolerance]);
  reverse_tolerance_ = steps_from_um(parameters[Parameter::reverse_tolerance]);
  search_threshold_ = steps_from_um(parameters[Parameter::search_threshold]);
  look_ahead_ = parameters[Parameter::look_ahead];

  const bool turns = motion.kind == MotionKind::left || motion.kind == MotionKind::right;
  travels_ = motion.kind == MotionKind::forward || motion.kind == MotionKind::back;
  direction_ = motion.kind == MotionKind::back ? -1 : 1;
  side_ = motion.kind == MotionKind::right ? -1 : 1;
  leds_left_ = travels_ ? motion.fields * leds_per_field : 0;
  quarters_left_ = motion.kind == MotionKind::about ? 2 : static_cast<int>(turns);
  finishing_ = false;
  lost_ = false;
  // The last motion has done what searches could do here. But this one may need to be surer.
  visit_ = {.aimed = true,
            .dark_ahead = visit_.dark_ahead,
            .searched = visit_.searched,
            .setting_off = true};
}

Manoeuvre TrackingPlan::next(const PoseFilter& pose, View view) {
  if (finishing_) {
    return {};
  }
  Manoeuvre manoeuvre = lost_ ? Manoeuvre() : remedy(pose, view);
  if (manoeuvre.empty()) {
    lost_ = lost_ || is_hopeless(pose, view);
    manoeuvre = lost_ ? Manoeuvre() : next_stage(pose);
  }
  finishing_ = manoeuvre.empty();
  return finishing_ ? finish : manoeuvre;
}

Manoeuvre TrackingPlan::remedy(const PoseFilter& pose, View view) {
  const bool along_is_unsure = unsure(pose.variance(State::along), 2);
  if (!view.found_led_ahead && !(along_is_unsure && view.led_below) &&
      !std::exchange(visit_.aimed, true)) {
    return find_heading;
  }
  // Without an LED to aim at, turning away and back would lose more than it gains.
  const bool can_search = view.led_below && !visit_.dark_ahead && !visit_.searched;
  // A sidestep that has left the robot this unsure was misled, and would be again.
  const bool misled = visit_.sidesteps > 0 && unsure(pose.variance(State::left), 3);
  const bool can_sidestep = can_search && travels_ && view.has_looked && !along_is_unsure &&
                            !misled && visit_.sidesteps < most_sidesteps;
  if (can_sidestep && (side_is_unsure(pose) || is_too_far_off(pose))) {
    return plan_sidestep(pose);
  }
  if (can_search && (along_is_unsure || side_is_unsure(pose))) {
    visit_.searched = true;
    visit_.aimed = true;
    return find_pose;
  }
  if (unsure(pose.variance(State::heading), 2) && !std::exchange(visit_.aimed, true)) {
    return find_heading;
  }
  return {};
}

Manoeuvre TrackingPlan::plan_sidestep(const PoseFilter& pose) {
  const Fixed left = pose[State::left];
  Fixed size = std::max(magnitude(left), short_sidestep);
  if (side_is_unsure(pose)) {
    size = unsure(pose.variance(State::left), 2) ? careful_sidestep : short_sidestep;
  }
  sidestep_ = left > 0 ? -size : size;
  ++visit_.sidesteps;
  visit_.aimed = false;
  return sidestep;
}

Manoeuvre TrackingPlan::next_stage(const PoseFilter& pose) {
  if (leds_left_ > 0) {
    const bool sharp = magnitude(course(pose) - pose[State::heading]) > sharpest_veer;
    if (sharp && !std::exchange(visit_.pivoted, true)) {
      return sharp_correction;
    }
    --leds_left_;
    visit_ = {};
    return drive_to_led;
  }
  if (quarters_left_ > 0) {
    visit_ = {};
    return Manoeuvre(half_turn).subspan(2 - std::exchange(quarters_left_, 0));
  }
  return {};
}

bool TrackingPlan::unsure(Fixed variance, int times) const {
  return variance > squared(search_threshold_ * times);
}

// In reverse the front sensor trails, and an error to the side trebles from one LED to the next. So
// the robot goes on only if it has checked its side, or is too near the row for that to matter.
bool TrackingPlan::side_is_unsure(const PoseFilter& pose) const {
  if (direction_ > 0 || at_last_led()) {
    return unsure(pose.variance(State::left), 1);
  }
  const bool checked = visit_.sidesteps > 0 || visit_.setting_off;
  const Fixed unchecked = checked ? 0 : limited(pose[State::left], Fixed(100));
  return squared(unchecked) + pose.variance(State::left) > squared(reverse_tolerance_);
}

bool TrackingPlan::is_too_far_off(const PoseFilter& pose) const {
  return magnitude(pose[State::left]) > (at_last_led() ? side_tolerance_ : far_off);
}

// One dark LED is taken to be dead.
bool TrackingPlan::is_hopeless(const PoseFilter& pose, View view) const {
  const Fixed position = std::max(pose.variance(State::along), pose.variance(State::left));
  if (!view.led_below && (visit_.dark_ahead || position > adrift_variance)) {
    return true;
  }
  return std::max(position, pose.variance(State::heading)) > hopeless_variance;
}

Fixed TrackingPlan::course(const PoseFilter& pose) const {
  return heading_across(pose[State::left] * -direction_, look_ahead_, steepest_course);
}

// On the way, the robot has run past the LED already. At the end it must not.
int TrackingPlan::sidestep_start() const {
  return sidestep_run * (at_last_led() ? -direction_ : direction_);
}

Fixed TrackingPlan::sidestep_heading() const {
  const Fixed across = sidestep_start() < 0 ? sidestep_ : -sidestep_;
  return heading_across(across, sidestep_run, steepest_sidestep);
}

}  // namespace rally
