// The means and covariances of what tracking estimates, and the linear algebra on them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "firmware/robot/fixed_point.hpp"

namespace rally {

// A distance in steps, and how well it is known.
struct Estimate {
  static constexpr Fixed unknown = 4000;

  Fixed steps;
  Fixed variance = unknown;
};

// All in steps as designed.
enum class State : std::uint8_t {
  along,        // ahead of the LED
  left,         // of the row
  heading,      // to the left
  overrun,      // driven too far from one LED to the next
  curve,        // turned to the left from one LED to the next
  overturn,     // turned too far in a quarter turn
  sensor_left,  // where the front sensor is mounted
};

// A number for each state.
struct StateVector {
  static constexpr std::size_t size = 7;

  constexpr Fixed& operator[](State state) { return values[static_cast<std::size_t>(state)]; }
  constexpr Fixed operator[](State state) const { return values[static_cast<std::size_t>(state)]; }

  std::array<Fixed, size> values{};
};

class Belief {
 public:
  // A weighted sum of the states: its covariance with each of them, and its own variance.
  struct Quantity {
    StateVector covariances;
    Fixed variance;
  };

  Fixed& operator[](State state) { return mean_[state]; }
  Fixed operator[](State state) const { return mean_[state]; }
  [[nodiscard]] const StateVector& means() const { return mean_; }
  [[nodiscard]] Fixed variance(State state) const { return row(state)[state]; }

  [[nodiscard]] Quantity quantity(State state) const { return {row(state), variance(state)}; }
  [[nodiscard]] Quantity quantity(Fixed (*sum)(const StateVector&)) const;

  // The state no longer depends on any other.
  void reset(State state, int deviation_steps);

  void add_covariance(State first, State second, Fixed covariance);

  // From now on, an error in `source` is also one of `factor` times its size in `target`.
  void couple(State target, State source, Fixed factor);

  // `along` and `left` for axes that are turned a quarter to the left (1) or right (-1).
  void turn_axes(int side);

  // The Kalman update. An unknown error changes nothing.
  void measure(const Quantity& quantity, Estimate error);

  // The quantity has shifted, and lost a share of its variance, or gained one. Each state follows
  // as far as it depends on the quantity.
  void revise(const Quantity& quantity, Fixed shift, Fixed share_lost);

 private:
  StateVector& row(State state) { return covariance_[static_cast<std::size_t>(state)]; }
  [[nodiscard]] const StateVector& row(State state) const {
    return covariance_[static_cast<std::size_t>(state)];
  }
  void mirror(State state);

  StateVector mean_;
  std::array<StateVector, StateVector::size> covariance_{};
};

}  // namespace rally
