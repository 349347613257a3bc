#include "firmware/robot/tracking_correction.hpp"

#include <algorithm>
#include <utility>

namespace rally {
namespace {

using enum TrackingAct;

// In steps before an LED. The weave is at its widest so early that it is over by the time that the
// robot must stop on the last one.
constexpr int lining_up = 80;
constexpr int weave_apex = 16;
constexpr int watch_until = -6;

// Less is not worth a leg of its own.
constexpr Fixed close_enough_steps = 1;

// Of where a search finds the middle of a spot, in square steps.
constexpr Fixed search_variance = 2;

bool is_arithmetic(TrackingAct act) {
  return act < next_led;
}

bool needs_standstill(TrackingAct act) {
  return act >= rest;
}

bool differs(int reading, int before) {
  return magnitude(reading - before) > before / 4 + 48;
}

// Sets a leg going, which is all that a blind act does.
bool move_by(Axis axis, Fixed steps, Ramp& ramp) {
  if (magnitude(steps) > close_enough_steps) {
    ramp.go_to(axis, ramp.position(axis) + steps.rounded());
  }
  return true;
}

}  // namespace

void TrackingCorrection::start(Motion motion, const Parameters& parameters) {
  parameters_ = parameters;
  // A robot that was stalled or held has learned from a floor that it was not on, and could stay
  // blind for good. It learns the light anew, and if it is lost once more its wheels too.
  if (plan_.lost()) {
    forget_light();
    if (std::exchange(lost_before_, true)) {
      pose_.forget_trims();
    }
  } else if (was_driving_) {
    lost_before_ = false;
  }
  was_driving_ = motion.fields > 0;
  pose_.configure(parameters);
  sighting_.configure(parameters);
  plan_.start(motion, parameters);
  // A motion that was cut short has left the robot anywhere.
  if (std::exchange(under_way_, true) || motion.kind == MotionKind::centre) {
    forget_pose();
  }
  acts_ = {};
  act_begun_ = false;
  corrected_ = 0;
}

void TrackingCorrection::forget_light() {
  sighting_ = {};
  side_check_ = {};
}

void TrackingCorrection::forget_pose() {
  pose_.forget_pose();
  side_check_.forget_look();
  plan_.note_moved_by_hand();
  resting_light_.reset();
}

Stride TrackingCorrection::steer(Light light, Light steady, Ramp& ramp) {
  steady_ = steady;
  for (bool tick_is_spent = false; !tick_is_spent;) {
    if (acts_.empty() && !choose_manoeuvre()) {
      return {};
    }
    const TrackingAct act = acts_.front();
    if (!act_begun_ && needs_standstill(act) && !ramp.idle()) {
      break;
    }
    const bool was_lost = plan_.lost();
    act_begun_ = !perform(act, light, ramp);
    if (!act_begun_) {
      acts_ = acts_.subspan(plan_.lost() == was_lost ? 1 : acts_.size());
    }
    tick_is_spent = act_begun_ || is_arithmetic(act) || act >= seek;
  }
  if (ramp.idle()) {
    return ramp.pause();
  }
  const Stride stride = ramp.step();
  pose_.follow(stride);
  return stride;
}

// Returns false when the motion is over.
bool TrackingCorrection::choose_manoeuvre() {
  // A robot that nobody has touched sets off in the same light as it stopped in.
  const std::optional<Light> before = std::exchange(resting_light_, std::nullopt);
  if (before &&
      (differs(steady_.centre, before->centre) || differs(steady_.front, before->front))) {
    forget_pose();
  }
  acts_ = plan_.next(pose_, {.led_below = sighting_.centre_meter().shows_led(steady_.centre),
                             .found_led_ahead = sighting_.found_led_ahead(),
                             .has_looked = side_check_.has_looked()});
  if (acts_.empty()) {
    under_way_ = false;
    resting_light_ = steady_;
    if (plan_.lost()) {
      forget_pose();
    }
  }
  return under_way_;
}

bool TrackingCorrection::perform(TrackingAct act, Light light, Ramp& ramp) {
  const Fixed heading = pose_[State::heading];
  switch (act) {
    case next_led:
      pose_.next_led(plan_.direction());
      return true;
    case TrackingAct::approach:
      return approach(light, ramp);
    case halt:
      ramp.brake();
      return true;
    case rest:
      return true;
    case turn:
    case turn_back:
      side_check_.forget_look();
      pose_.next_row(act == turn ? plan_.side() : -plan_.side());
      return true;
    case TrackingAct::swing:
      return swing(light, ramp);
    case face:
      return move_by(Axis::spin, -heading, ramp);
    case pivot:
      return move_by(Axis::spin, plan_.course(pose_) - heading, ramp);
    case settle:
      return move_by(Axis::travel, -pose_.steps_past_led(), ramp);
    case back_off:
      side_check_.begin_sidestep(pose_);
      return move_by(Axis::travel, plan_.sidestep_start() - pose_[State::along], ramp);
    case swing_out:
      return move_by(Axis::spin, plan_.sidestep_heading() - heading, ramp);
    case TrackingAct::pull_in:
      return pull_in(light, ramp);
    case seek:
    case aim:
      return search(act == aim ? Axis::spin : Axis::travel, ramp);
    default:
      calculate(act);
      return true;
  }
}

void TrackingCorrection::calculate(TrackingAct act) {
  const Fixed along = pose_[State::along];
  const Fixed heading = pose_[State::heading];
  switch (act) {
    case age:
      return pose_.age();
    case fit_centre:
      return sighting_.fit_centre();
    case fit_front:
      return sighting_.fit_front();
    case weigh_glow:
      return side_check_.weigh(sighting_.passing_dimness(), pose_);
    case conclude_glow:
      return side_check_.conclude();
    case look_again:
      return side_check_.look_again(sighting_.standing_dimness(pose_), pose_);
    case weigh_again:
      return side_check_.weigh_again(pose_);
    case learn_spot_size:
      return sighting_.learn_spot_size();
    case measure_along:
      sighting_.measure_along(pose_);
      break;
    case measure_front:
      sighting_.measure_front(pose_);
      break;
    case apply_glow:
      side_check_.apply_weighing(pose_);
      break;
    default:
      side_check_.apply_sidestep(pose_);
      break;
  }
  corrected_ += magnitude(pose_[State::along] - along) + magnitude(pose_[State::heading] - heading);
}

bool TrackingCorrection::approach(Light light, Ramp& ramp) {
  if (!act_begun_) {
    sighting_.begin(plan_.direction());
    turning_side_ = 0;
  }
  const int to_go = -plan_.direction() * (pose_[State::along] + sighting_.lead()).rounded();
  const bool last = plan_.at_last_led();
  if (last ? act_begun_ && ramp.idle() : to_go < watch_until) {
    ramp.veer(0);
    return true;
  }
  sighting_.watch_driving(light, pose_);
  // Short of the last LED, the robot runs on while it does its arithmetic.
  ramp.run(Axis::travel, plan_.direction(), last ? to_go : to_go + SpotFit::reach_steps);
  const Fixed error = wanted_heading(to_go) - pose_[State::heading];
  if (magnitude(error) < Fixed::percent(50)) {
    ramp.veer(0);
  } else {
    ramp.veer(error > 0 ? 1 : -1);
  }
  return false;
}

Fixed TrackingCorrection::wanted_heading(int steps_to_go) {
  if (steps_to_go > lining_up) {
    return plan_.course(pose_);
  }
  // At its sharpest, the robot turns one step for every two that it drives.
  const int weave = parameters_[Parameter::weave];
  if (turning_side_ == 0) {
    // Near the LED it is the front sensor that must be on the row.
    const Fixed lined_up = -pose_[State::left] - pose_[State::sensor_left];
    if (steps_to_go > weave_apex + 2 * weave) {
      return lined_up;
    }
    weave_base_ = pose_[State::heading];
    turning_side_ = lined_up < weave_base_ ? -1 : 1;
  }
  return steps_to_go > weave_apex ? weave_base_ + turning_side_ * weave : weave_base_;
}

bool TrackingCorrection::swing(Light light, Ramp& ramp) {
  if (!act_begun_) {
    sighting_.begin();
    turning_side_ = pose_[State::heading] < 0 ? 1 : -1;
  } else if (ramp.idle()) {
    return true;
  }
  sighting_.watch_turning(light, pose_);
  const Fixed past_row = pose_[State::heading] + sighting_.lead();
  ramp.run(Axis::spin, turning_side_, -turning_side_ * past_row.rounded());
  return false;
}

bool TrackingCorrection::pull_in(Light light, Ramp& ramp) {
  if (!act_begun_) {
    sighting_.begin();
    move_by(Axis::travel, -pose_.steps_past_led(), ramp);
  } else if (!ramp.idle()) {
    sighting_.watch_driving(light, pose_);
  }
  return ramp.idle();
}

bool TrackingCorrection::search(Axis axis, Ramp& ramp) {
  if (!act_begun_) {
    begin_search(axis, ramp);
  }
  const bool over = search_.watch(steady_, ramp);
  if (over) {
    end_search(axis, ramp);
  }
  return over;
}

// The estimate has failed, so the search spans the place where the robot is. Its thresholds come
// from the room's light and the noise, as they were learned.
void TrackingCorrection::begin_search(Axis axis, Ramp& ramp) {
  const LightMeter& meter = axis == Axis::spin ? sighting_.front_meter() : sighting_.centre_meter();
  Parameters adapted = parameters_;
  adapted.set(Parameter::light_threshold, meter.room() + 2 * meter.least_counts());
  adapted.set(Parameter::light_fall,
              std::max(meter.least_counts() * 3 / 2, parameters_[Parameter::light_fall]));
  const int past = axis == Axis::spin ? 0 : pose_[State::along].rounded();
  search_.start(axis, ramp.position(axis) - past, adapted, ramp);
}

void TrackingCorrection::end_search(Axis axis, const Ramp& ramp) {
  pose_.age();
  const std::optional<int> middle = search_.middle();
  const int past = ramp.position(axis) - middle.value_or(0);
  if (axis == Axis::spin) {
    plan_.note_aim(middle.has_value());
    if (middle) {
      pose_.measure_front_left({past - pose_.front_left(), search_variance});
    }
  } else if (middle) {
    pose_.measure_along({past - pose_[State::along], search_variance});
  } else {
    plan_.give_up();
  }
}

}  // namespace rally
