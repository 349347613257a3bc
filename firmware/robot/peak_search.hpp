// Finds the middle of an LED's spot of light: with the front sensor by turning, or with the centre
// sensor by driving.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "firmware/protocol/parameters.hpp"
#include "firmware/robot/ramp.hpp"
#include "firmware/robot/stride.hpp"

namespace rally {

// A pass goes on until the light falls. The middle lies midway between that place and the one where
// the light rose through the same level, which holds even when the top of the spot is noisy or
// beyond the ADC's range. A first pass that began inside the spot, or met none, is followed by one
// in the other direction.
class PeakSearch {
 public:
  // Sets off towards `expected`, or forwards or to the left if the robot is there already.
  void start(Axis axis, int expected, const Parameters& parameters, Ramp& ramp);

  // Takes the reading of each tick. Returns true when the search is over and the ramp is idle.
  bool watch(Light light, Ramp& ramp) {
    const int position = ramp.position(axis_);
    if (!fallen_ && (position - expected_) * direction_ >= -span_) {
      observe(axis_ == Axis::spin ? light.front : light.centre, position, ramp);
    }
    return ramp.idle() && end_pass(ramp);
  }

  [[nodiscard]] Axis axis() const { return axis_; }

  // Nothing if there was no spot within the span.
  [[nodiscard]] std::optional<int> middle() const { return middle_; }

 private:
  static constexpr int counts_per_level = 8;
  static constexpr int no_level = -1;

  void begin_pass(Ramp& ramp);
  void observe(int counts, int position, Ramp& ramp);
  bool end_pass(Ramp& ramp);

  Axis axis_ = Axis::travel;
  int expected_ = 0;
  int span_ = 0;
  int threshold_level_ = 0;
  int fall_levels_ = 0;

  bool second_pass_ = false;
  bool fallen_ = false;
  int direction_ = 1;
  int first_level_ = no_level;
  int top_level_ = no_level;
  std::optional<int> middle_;
  // Where this pass first reached each level up to `top_level_`.
  std::array<std::int16_t, max_light / counts_per_level + 1> reached_at_{};
};

}  // namespace rally
