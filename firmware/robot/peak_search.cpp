#include "firmware/robot/peak_search.hpp"

#include <algorithm>

namespace rally {

void PeakSearch::start(Axis axis, int expected, const Parameters& parameters, Ramp& ramp) {
  axis_ = axis;
  expected_ = expected;
  span_ = parameters[axis == Axis::spin ? Parameter::aim_span : Parameter::seek_span];
  threshold_level_ = parameters[Parameter::light_threshold] / counts_per_level;
  fall_levels_ = parameters[Parameter::light_fall] / counts_per_level;
  second_pass_ = false;
  direction_ = expected < ramp.position(axis) ? -1 : 1;
  middle_.reset();
  begin_pass(ramp);
}

void PeakSearch::begin_pass(Ramp& ramp) {
  fallen_ = false;
  first_level_ = no_level;
  top_level_ = no_level;
  ramp.go_to(axis_, expected_ + direction_ * span_);
}

void PeakSearch::observe(int counts, int position, Ramp& ramp) {
  const int level = std::min(counts, max_light) / counts_per_level;
  if (first_level_ == no_level) {
    first_level_ = level;
  }
  while (top_level_ < level) {
    ++top_level_;
    reached_at_[top_level_] = static_cast<std::int16_t>(position);
  }

  const int edge_level = top_level_ - fall_levels_;
  if (level >= edge_level || top_level_ < threshold_level_) {
    return;
  }
  fallen_ = true;
  ramp.brake();
  if (first_level_ < edge_level || second_pass_) {
    // A reading is the brighter of two, so a fall shows two steps after the last bright place.
    const int last_bright = position - 2 * direction_;
    const int width = last_bright - reached_at_[edge_level];
    middle_ = last_bright - width / 2;
  }
}

bool PeakSearch::end_pass(Ramp& ramp) {
  if (middle_ || second_pass_) {
    return true;
  }
  second_pass_ = true;
  direction_ = -direction_;
  begin_pass(ramp);
  return ramp.idle();
}

}  // namespace rally
