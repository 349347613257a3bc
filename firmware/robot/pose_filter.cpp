#include "firmware/robot/pose_filter.hpp"

#include <algorithm>
#include <utility>

#include "firmware/robot/step_geometry.hpp"

namespace rally {
namespace {

using enum State;

// Standard deviations, in steps.
constexpr int centred_deviation = 2;
constexpr int by_hand_deviation = 30;
constexpr int overrun_deviation = 4;    // 1.5 %
constexpr int curve_deviation = 3;      // the wheels differ by 2.3 %
constexpr int overturn_deviation = 11;  // 2.7 %
constexpr int sensor_deviation = 3;     // 0.2 mm
constexpr int least_drift_deviation = 5;
constexpr int most_drift_deviation = 25;

// Tyres wear, so learning never quite stops. This variance is added from each LED to the next.
constexpr Fixed wear = Fixed(1) / 512;

constexpr Fixed largest_trim_steps = 60;

// Over about this many LEDs the robot remembers how roughly it has driven.
constexpr int drift_memory = 12;

// An error of more than 4.5 standard deviations is a jolt.
constexpr int jolt_square = 20;

// How far a step of turning moves the front sensor.
constexpr Fixed lever = Fixed(spacing_steps) / radian_steps;

Fixed sum_front_left(const StateVector& states) {
  return states[left] + lever * states[heading] + states[sensor_left];
}

Fixed square_of(Estimate error) {
  return squared(limited(error.steps, Fixed(180)));
}

bool is_jolt(Fixed variance, Estimate error) {
  return square_of(error) / jolt_square > variance + error.variance;
}

// Over a short way an error builds up evenly, and so its variance with the square of the way. Over
// a long one it wanders. A tenth is added for the slack in the gears.
Fixed share_of_drift(Fixed stretches) {
  return stretches * std::min(stretches + Fixed::percent(10), Fixed(1));
}

}  // namespace

PoseFilter::PoseFilter() {
  for (const State state : {along, left, heading}) {
    belief_.reset(state, centred_deviation);
  }
  configure({});
}

void PoseFilter::configure(const Parameters& parameters) {
  const StepCounts counts{.field = parameters[Parameter::steps_per_field],
                          .quarter = parameters[Parameter::steps_per_turn],
                          .wheel_trim = parameters[Parameter::wheel_trim]};
  if (std::exchange(counts_, counts) != counts) {
    forget_trims();
  }
}

void PoseFilter::forget_trims() {
  constexpr int field_steps = leds_per_field * spacing_steps;
  belief_[overrun] = Fixed(field_steps - counts_.field) / counts_.field * spacing_steps;
  belief_[overturn] =
      Fixed(quarter_turn_steps - counts_.quarter) / counts_.quarter * quarter_turn_steps;
  // A left wheel that is larger by a thousandth gains half of that on the centre.
  belief_[curve] = Fixed(-counts_.wheel_trim * spacing_steps) / 2000;
  belief_[sensor_left] = 0;
  belief_.reset(overrun, overrun_deviation);
  belief_.reset(overturn, overturn_deviation);
  belief_.reset(curve, curve_deviation);
  belief_.reset(sensor_left, sensor_deviation);
  apply_trims();
}

void PoseFilter::forget_pose() {
  since_age_ = {};
  doubt_pose();
  for (const State state : {along, left, heading}) {
    belief_[state] = 0;
  }
}

void PoseFilter::doubt_pose() {
  belief_.reset(along, by_hand_deviation);
  doubt_line();
}

void PoseFilter::doubt_line() {
  belief_.reset(left, by_hand_deviation);
  belief_.reset(heading, by_hand_deviation);
}

void PoseFilter::follow(Stride stride) {
  const int travel = stride.left + stride.right;
  const int spin = stride.right - stride.left;
  since_age_.net_travel += travel;
  since_age_.net_spin += spin;
  since_age_.travel += magnitude(travel);
  since_age_.spin += magnitude(spin);
  belief_[heading] += spin_per_step_ * spin + curve_per_step_ * travel;
  if (travel != 0) {
    const Fixed angle = heading_rad();
    const Fixed distance = travel_per_step_ * travel;
    const Fixed sideways = distance * angle;
    belief_[left] += sideways;
    belief_[along] += distance - sideways * angle / 2;
  }
}

void PoseFilter::next_led(int direction) {
  belief_[along] -= direction * spacing_steps;
}

void PoseFilter::next_row(int side) {
  belief_.turn_axes(side);
  belief_[heading] -= side * quarter_turn_steps;

  // Unequal wheels also move the centre in a turn: by `curve` each way, to within 2 %.
  belief_[along] += belief_[curve] * side;
  belief_[left] -= belief_[curve];
  belief_.couple(along, curve, side);
  belief_.couple(left, curve, -1);
}

void PoseFilter::age() {
  const Odometer steps = std::exchange(since_age_, {});
  const Fixed spacings = Fixed(steps.net_travel) / (2 * spacing_steps);
  belief_.couple(along, overrun, spacings);
  belief_.couple(heading, overturn, Fixed(steps.net_spin) / (2 * quarter_turn_steps));
  belief_.couple(left, heading, spacings * lever);
  belief_.couple(left, curve, squared(spacings) / 2);
  belief_.couple(heading, curve, spacings);
  add_drift(spacings, Fixed(steps.travel) / (2 * spacing_steps),
            Fixed(steps.spin) / (2 * quarter_turn_steps));
}

// `driven` counts LED spacings and `turned` quarter turns, whichever way. `spacings` has a sign.
void PoseFilter::add_drift(Fixed spacings, Fixed driven, Fixed turned) {
  const Fixed in_driving = drift_variance_ * share_of_drift(driven);
  const Fixed in_all = in_driving + drift_variance_ * share_of_drift(turned);
  belief_.add_covariance(heading, heading, in_all);
  belief_.add_covariance(along, along, in_driving / 2 + turned / 4);

  // A heading error that builds up evenly leaves the robot half as many steps to the side, which is
  // 25 % of the variance. It would be 33 % if the error built up at random.
  const Fixed sideways = in_driving * squared(spacings) * Fixed::percent(27);
  belief_.add_covariance(left, left, sideways + turned / 4);
  belief_.add_covariance(left, heading, in_driving * spacings / 2);

  for (const State trim : {overrun, curve, overturn}) {
    belief_.add_covariance(trim, trim, wear * driven);
  }
  // In reverse, the front sensor swings back by most of what the centre drifts.
  telling_drift_ = spacings < Fixed::percent(-50) ? 0 : in_all;
}

void PoseFilter::measure_along(Estimate error) {
  if (is_jolt(variance(along), error)) {
    doubt_pose();
    return;
  }
  belief_.measure(belief_.quantity(along), error);
  apply_trims();
}

void PoseFilter::measure_left(Estimate error) {
  if (is_jolt(variance(left), error)) {
    doubt_line();
    return;
  }
  belief_.measure(belief_.quantity(left), error);
  apply_trims();
}

void PoseFilter::measure_front_left(Estimate error) {
  Belief::Quantity front = belief_.quantity(sum_front_left);
  learn_drift(front.variance, error);
  if (is_jolt(front.variance, error)) {
    doubt_line();
    front = belief_.quantity(sum_front_left);
  }
  belief_.measure(front, error);
  apply_trims();
}

// Where most of an error is fresh drift, it shows whether the robot expects too much or too little.
// It leans to too much, which costs only time.
void PoseFilter::learn_drift(Fixed variance, Estimate error) {
  const Fixed expected = variance + error.variance;
  const Fixed fresh = std::exchange(telling_drift_, 0);
  if (fresh > drift_variance_ / 2 && fresh > expected / 3) {
    const Fixed ratio = std::min(square_of(error) / expected, Fixed(9)) * Fixed::percent(120);
    drift_variance_ =
        std::clamp<Fixed>(drift_variance_ + drift_variance_ * (ratio - 1) / drift_memory,
                          squared(least_drift_deviation), squared(most_drift_deviation));
  }
}

void PoseFilter::revise_left(Estimate change) {
  belief_.revise(belief_.quantity(left), change.steps, 1 - change.variance / variance(left));
  apply_trims();
}

void PoseFilter::apply_trims() {
  for (const State trim : {overrun, curve, overturn, sensor_left}) {
    belief_[trim] = limited(belief_[trim], largest_trim_steps);
  }
  travel_per_step_ = (belief_[overrun] + spacing_steps) / (2 * spacing_steps);
  curve_per_step_ = belief_[curve] / (2 * spacing_steps);
  spin_per_step_ = (belief_[overturn] + quarter_turn_steps) / (2 * quarter_turn_steps);
}

Fixed PoseFilter::heading_rad() const {
  constexpr Fixed per_step = Fixed(1) / radian_steps;
  return limited(belief_[heading] * per_step, Fixed(1));
}

Fixed PoseFilter::left_at_led() const {
  return belief_[left] - belief_[along] * heading_rad();
}

Fixed PoseFilter::steps_past_led() const {
  return belief_[along] * (1 + squared(heading_rad()) / 2);
}

Fixed PoseFilter::front_along() const {
  return belief_[along] - squared(heading_rad()) * (spacing_steps / 2);
}

Fixed PoseFilter::front_left() const {
  return sum_front_left(belief_.means());
}

LearnedTrims PoseFilter::trims() const {
  const auto share = [this](State trim, int of_steps) {
    return static_cast<int>(belief_[trim].of(10'000)) / of_steps;
  };
  const int wheels = share(overrun, spacing_steps);
  const int right_more = share(curve, spacing_steps);
  return {.left_wheel = static_cast<std::int16_t>(wheels - right_more),
          .right_wheel = static_cast<std::int16_t>(wheels + right_more),
          .wheel_base = static_cast<std::int16_t>(wheels - share(overturn, quarter_turn_steps))};
}

}  // namespace rally
