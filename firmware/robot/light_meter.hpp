// One light sensor as tracking sees it: the room's light and the noise, which it learns between the
// LEDs, and which readings can be trusted to show the shape of a spot.
#pragma once

#include <algorithm>

#include "firmware/robot/fixed_point.hpp"
#include "firmware/robot/stride.hpp"

namespace rally {

class LightMeter {
 public:
  // Takes a reading from far between the LEDs.
  void learn_room(int reading) {
    const Fixed change = reading - room_;
    room_ += change / room_memory;
    // A change in the room's light must not pass for noise.
    noise_ += (std::min(magnitude(change), noise_ * 3 + 1) - noise_) / noise_memory;
    previous_counts_ = 0;
  }

  // Takes the readings of successive ticks. Returns the counts above the room's light, or 0 if the
  // reading is too faint, beyond the ADC's range, or in a gap of a calling LED.
  int usable_counts(int reading) {
    const int counts = reading - room();
    const bool in_gap = 4 * counts < 3 * previous_counts_ - least_counts();
    // Judging a reading by itself would keep just those that noise has raised, and flatten the rim.
    const bool in_spot = previous_counts_ >= least_counts() && counts >= least_counts() / 2;
    previous_counts_ = in_gap ? previous_counts_ * 7 / 8 : counts;
    return in_spot && !in_gap && reading < max_light ? counts : 0;
  }

  // Whether the last reading that was not in a gap showed an LED.
  [[nodiscard]] bool in_spot() const { return previous_counts_ >= least_counts(); }

  [[nodiscard]] bool shows_led(int reading) const { return reading - room() >= least_counts(); }
  [[nodiscard]] int room() const { return room_.rounded(); }

  // What noise hardly ever adds: four standard deviations.
  [[nodiscard]] int least_counts() const { return std::max((noise_ * 5).rounded(), 32); }

 private:
  // In readings.
  static constexpr int room_memory = 16;
  static constexpr int noise_memory = 64;

  Fixed room_ = 60;
  Fixed noise_ = 6;  // the mean distance of a reading from `room_`
  int previous_counts_ = 0;
};

}  // namespace rally
