#include "firmware/robot/sighting.hpp"

#include <algorithm>
#include <utility>

#include "firmware/robot/step_geometry.hpp"

namespace rally {
namespace {

constexpr int ticks_between_leads = 10;
constexpr Fixed largest_lead_steps = 70;
constexpr int fewest_standing_readings = 8;

// In square steps. A fit with more variance than this is not used.
constexpr Fixed useless_lead_variance = 36;
constexpr Fixed useless_front_variance = 12;
constexpr Fixed useless_phantom_variance = 4;
constexpr Fixed useless_dimness_variance = 2;  // of where along the path the LED lay
constexpr Fixed useless_shape_variance = 16;

// What a fit cannot see in its own misfit, in square steps.
constexpr Fixed centre_along_variance = 2;
constexpr Fixed front_along_variance = 25;  // mostly where that sensor is mounted
constexpr Fixed front_left_variance = 1;
constexpr Fixed unchecked_front_variance = 2;

// The wheels slip while the readings are taken, which stretches the error that is found.
constexpr Fixed stretch = Fixed::percent(6);

// The front sensor's readings centre on the weave. Driving forwards, its error has grown since.
constexpr Fixed growth_since_weave = Fixed::percent(109);

// Scales the square of a distance so that it is within a fit's reach.
constexpr int shape_scale = 128;
constexpr int spot_memory = 60;  // LEDs

bool in_reach(Fixed steps) {
  return magnitude(steps) < SpotFit::reach_steps;
}

Fixed spot_area(int deviation_um) {
  return squared(steps_from_um(deviation_um)) * 2;
}

// A flicker far out would tilt the whole fit, so the readings must begin with an unbroken run.
int usable_counts(LightMeter& meter, int reading, SpotFit& fit) {
  const int counts = meter.usable_counts(reading);
  if (!meter.in_spot() && fit.has_begun() && !fit.saw_light()) {
    fit = {};
  }
  return counts;
}

}  // namespace

void Sighting::configure(const Parameters& parameters) {
  const int spot_um = parameters[Parameter::spot_size];
  if (std::exchange(given_spot_um_, spot_um) != spot_um) {
    spot_area_ = spot_area(spot_um);
    spots_seen_ = 0;
  }
}

void Sighting::begin(int direction) {
  pass_ = {.direction = direction};
}

int Sighting::dimness(int counts) const {
  return (log_of_1024_over(counts) * spot_area_).rounded();
}

int Sighting::residue(int counts, Fixed along, Fixed left) const {
  return dimness(counts) - (squared(along) + squared(left)).rounded();
}

void Sighting::watch_driving(Light light, const PoseFilter& pose) {
  const Fixed along = pose[State::along];
  if (!in_reach(along)) {
    if (magnitude(along) < spacing_steps - SpotFit::reach_steps) {
      centre_meter_.learn_room(light.centre);
      front_meter_.learn_room(light.front);
    }
    return;
  }
  // There is no time for both a fit and the readings in one tick.
  const SpotFit& centre = pass_.centre.fit;
  const SpotFit& front = pass_.front.fit;
  if (pass_.direction != 0 && lead_is_due() && (centre.saw_light() || front.saw_light())) {
    take_lead(centre.saw_light() ? centre.solve().along_alone : front.solve().along);
  } else {
    watch_centre(light.centre, pose);
    watch_front(light.front, pose);
  }
}

void Sighting::watch_turning(Light light, const PoseFilter& pose) {
  if (const int counts = centre_meter_.usable_counts(light.centre); counts > 0) {
    pass_.standing_counts += counts;
    ++pass_.standing_readings;
  }
  const Fixed left = pose.front_left();
  if (in_reach(left)) {
    watch_front(light.front, pose);
    if (lead_is_due()) {
      take_lead(pass_.front.fit.solve().left);
    }
  } else if (magnitude(magnitude(left) - quarter_turn_steps / 2) < 30) {
    front_meter_.learn_room(light.front);
  }
}

void Sighting::watch_centre(int reading, const PoseFilter& pose) {
  const int counts = usable_counts(centre_meter_, reading, pass_.centre.fit);
  if (counts == 0) {
    return;
  }
  const Fixed along = pose[State::along];
  const Fixed left = pose[State::left];
  const Fixed front_left = pose.front_left();
  if (in_reach(left) && in_reach(front_left)) {
    if (!pass_.centre.fit.has_begun()) {
      pass_.shape = {};
    }
    const int remainder = residue(counts, along, left);
    // This sensor does not swing with the front one, but is fitted as if it did: see
    // `measure_front`.
    pass_.centre.fit.add({counts, remainder, along, front_left});
    pass_.shape.add({counts, remainder, along, squared(along) / shape_scale});
    pass_.left_at_led = limited(pose.left_at_led(), Fixed(SpotFit::reach_steps));
  }
}

void Sighting::watch_front(int reading, const PoseFilter& pose) {
  const int counts = usable_counts(front_meter_, reading, pass_.front.fit);
  if (counts == 0) {
    return;
  }
  const Fixed along = pose.front_along();
  const Fixed left = pose.front_left();
  if (in_reach(along) && in_reach(left)) {
    pass_.front.fit.add({counts, residue(counts, along, left), along, left});
  }
}

bool Sighting::lead_is_due() {
  return ++pass_.ticks % ticks_between_leads == 0;
}

// The dim rim of a spot is easily misread, so the lead is taken only as far as it is sure.
void Sighting::take_lead(Estimate error) {
  if (error.variance < useless_lead_variance) {
    const Fixed trust = 1 - error.variance / useless_lead_variance.rounded();
    pass_.lead = limited(error.steps, largest_lead_steps) * trust;
  }
}

void Sighting::measure_along(PoseFilter& pose) const {
  Estimate centre = pass_.centre.result.along_alone;
  Estimate front = pass_.front.result.along;
  // On a slanting path, an error to the side looks partly like one along the row.
  centre.variance +=
      centre_along_variance + squared(pose.heading_rad()) * pose.variance(State::left);
  front.variance += front_along_variance;
  pose.measure_along(centre.variance < front.variance ? centre : front);
}

bool Sighting::found_led_ahead() const {
  return pass_.front.result.left.variance < useless_front_variance;
}

void Sighting::measure_front(PoseFilter& pose) const {
  if (!found_led_ahead()) {
    return;
  }
  // Slip, or a wrong spot size or room light, bends the readings of both sensors alike. Whatever
  // the centre sensor seems to show of a weave that it never made is therefore false in both.
  Estimate error = pass_.front.result.left;
  const Estimate phantom = pass_.centre.result.left;
  if (phantom.variance < useless_phantom_variance) {
    error = {error.steps - phantom.steps, error.variance + phantom.variance};
  } else {
    error.variance += unchecked_front_variance;
  }
  error.variance += front_left_variance + squared(stretch * error.steps);
  if (pass_.direction > 0) {
    error.steps = error.steps * growth_since_weave;
  }
  pose.measure_front_left(error);
}

// With a spot area that is too large by some share, the residues keep that share of the square of
// the distance. The shape's fit has that square in the place of `left`.
void Sighting::learn_spot_size() {
  const Estimate excess = pass_.shape.solve().left;
  if (excess.variance < useless_shape_variance) {
    constexpr ParameterInfo limits = info(Parameter::spot_size);
    constexpr int least_um = limits.minimum;
    constexpr int most_um = limits.maximum;
    constexpr int given_weight = 4;  // the parameter counts as this many LEDs
    const Fixed share = limited(excess.steps * 2 / shape_scale, Fixed::percent(50));
    spots_seen_ = std::min(spots_seen_ + 1, spot_memory);
    spot_area_ -= spot_area_ * share / (spots_seen_ + given_weight);
    spot_area_ = std::clamp(spot_area_, spot_area(least_um), spot_area(most_um));
  }
}

std::optional<int> Sighting::passing_dimness() const {
  const SpotFit::Result& centre = pass_.centre.result;
  if (centre.along_alone.variance > useless_dimness_variance) {
    return std::nullopt;
  }
  return centre.level_residue + squared(pass_.left_at_led).rounded();
}

std::optional<int> Sighting::standing_dimness(const PoseFilter& pose) const {
  if (pass_.standing_readings < fewest_standing_readings || !in_reach(pose[State::along])) {
    return std::nullopt;
  }
  return residue(pass_.standing_counts / pass_.standing_readings, pose[State::along], 0);
}

}  // namespace rally
