#include "firmware/robot/belief.hpp"

#include <algorithm>
#include <utility>

namespace rally {
namespace {

// Rounding must never leave nothing to divide by.
constexpr Fixed least_variance = Fixed(1) / 16;

}  // namespace

Belief::Quantity Belief::quantity(Fixed (*sum)(const StateVector&)) const {
  Quantity result;
  std::transform(covariance_.begin(), covariance_.end(), result.covariances.values.begin(), sum);
  result.variance = sum(result.covariances);
  return result;
}

void Belief::reset(State state, int deviation_steps) {
  row(state) = {};
  row(state)[state] = squared(deviation_steps);
  mirror(state);
}

void Belief::add_covariance(State first, State second, Fixed covariance) {
  row(first)[second] += covariance;
  row(second)[first] = row(first)[second];
}

void Belief::couple(State target, State source, Fixed factor) {
  StateVector& changed = row(target);
  for (std::size_t other = 0; other < StateVector::size; ++other) {
    changed.values[other] += factor * row(source).values[other];
  }
  changed[target] += factor * changed[source];
  mirror(target);
}

// Copies the state's row to its column.
void Belief::mirror(State state) {
  for (std::size_t other = 0; other < StateVector::size; ++other) {
    covariance_[other][state] = row(state).values[other];
  }
}

void Belief::turn_axes(int side) {
  const auto turn = [side](StateVector& vector) {
    vector[State::along] = std::exchange(vector[State::left], vector[State::along] * -side) * side;
  };
  turn(mean_);
  for (const State state : {State::along, State::left}) {
    turn(row(state));
  }
  const StateVector old_along = row(State::along);
  for (std::size_t other = 0; other < StateVector::size; ++other) {
    row(State::along).values[other] = row(State::left).values[other] * side;
    row(State::left).values[other] = old_along.values[other] * -side;
  }
  mirror(State::along);
  mirror(State::left);
}

void Belief::measure(const Quantity& quantity, Estimate error) {
  if (error.variance < Estimate::unknown) {
    const Fixed variance = std::max(quantity.variance, least_variance);
    const Fixed trust = variance / (variance + error.variance);
    revise(quantity, trust * error.steps, trust);
  }
}

void Belief::revise(const Quantity& quantity, Fixed shift, Fixed share_lost) {
  const Fixed variance = std::max(quantity.variance, least_variance);
  const auto& covariances = quantity.covariances.values;
  for (std::size_t first = 0; first < StateVector::size; ++first) {
    const Fixed dependence = covariances[first] / variance;
    const Fixed lost = dependence * share_lost;
    mean_.values[first] += dependence * shift;
    for (std::size_t second = 0; second <= first; ++second) {
      covariance_[first].values[second] -= lost * covariances[second];
      covariance_[second].values[first] = covariance_[first].values[second];
    }
    Fixed& own = covariance_[first].values[first];
    own = std::max(own, least_variance);
  }
}

}  // namespace rally
