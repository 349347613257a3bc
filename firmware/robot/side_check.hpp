// Finds how far the robot is to the side of the LED below it, from how bright that LED looks. The
// front sensor cannot: it sees only the sum of that distance and the heading.
#pragma once

#include <optional>

#include "firmware/robot/glow_gauge.hpp"
#include "firmware/robot/pose_filter.hpp"

namespace rally {

class SideCheck {
 public:
  // One look gives the distance, but not the side: see GlowGauge. These take a tick each.
  void weigh(std::optional<int> dimness, const PoseFilter& pose);
  void conclude();
  void apply_weighing(PoseFilter& pose) const;

  // Two looks with a sidestep between them give both, however bright the LED is.
  [[nodiscard]] bool has_looked() const { return dimness_.has_value(); }
  void begin_sidestep(const PoseFilter& pose) { left_before_ = pose.left_at_led(); }
  void look_again(std::optional<int> dimness, const PoseFilter& pose);
  void apply_sidestep(PoseFilter& pose) const;

  // Now that the distance is known, the last look shows how bright the LEDs are. Conclude
  // it, but do not apply it.
  void weigh_again(const PoseFilter& pose) { weigh(dimness_, pose); }

  // For when the robot has moved by more than it can account for, or turned.
  void forget_look() { dimness_.reset(); }

 private:
  GlowGauge gauge_;
  GlowGauge::Verdict verdict_;
  std::optional<int> dimness_;  // at the last look
  Fixed left_before_;
  Estimate left_after_;
};

}  // namespace rally
