// Judges from how brightly the centre sensor saw an LED how far to the side the robot passed it,
// and learns how bright the LEDs are to this sensor.
//
// Brightness gives the square of that distance, and so two answers, one on each side. A dim LED is
// a third. A Kalman filter would pick one and be sure of it. The gauge weighs a row of hypotheses
// against each other, so its answer is as wide as the doubt that is left.
#pragma once

#include <cstdint>

#include "firmware/robot/belief.hpp"

namespace rally {

class GlowGauge {
 public:
  struct Verdict {
    Estimate change;       // to the belief, and its new variance
    bool too_dim = false;  // for anywhere that the robot was believed to be
  };

  // `dimness` (see SpotFit) is from level with the LED, and `left` the belief without it.
  void weigh(int dimness, Estimate left);

  // Once after each weighing, in another tick.
  Verdict conclude();

 private:
  struct Moments {
    std::int64_t sum = 0;
    std::int64_t square_sum = 0;

    void add(int weight, int value) {
      sum += weight * value;
      square_sum += weight * value * value;
    }
  };

  struct Weighing {
    Fixed gap;          // between two hypotheses, in steps
    int deviation = 0;  // of the dimness
    int weight = 0;
    Moments places;   // in gaps
    Moments misfits;  // in sixteenths of a deviation
    bool too_dim = false;
  };

  void learn(int mean_misfit, int mean_square_misfit);

  Weighing weighing_;

  // In square steps, and the squares of those. 11 square steps are 1 % of the light.
  int usual_dimness_ = 0;
  int usual_variance_ = 4'000'000;  // how well that is known
  int scatter_variance_ = 900;      // how much the LEDs differ
};

}  // namespace rally
