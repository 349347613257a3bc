#include "firmware/robot/side_check.hpp"

#include <utility>

namespace rally {
namespace {

constexpr Fixed shortest_sidestep = 2;
constexpr Fixed longest_sidestep = 40;
constexpr Fixed farthest_steps = 60;
constexpr int largest_change = 10'000;  // of dimness

// The difference of two looks is good to about 15 square steps, and a sidestep's length to 10 %.
constexpr Fixed half_change_variance = 60;
constexpr Fixed sidestep_error = Fixed::percent(10);
constexpr Fixed least_variance = Fixed::percent(50);

}  // namespace

void SideCheck::weigh(std::optional<int> dimness, const PoseFilter& pose) {
  dimness_ = dimness;
  if (dimness) {
    gauge_.weigh(*dimness, {pose.left_at_led(), pose.variance(State::left)});
  }
}

void SideCheck::conclude() {
  if (dimness_) {
    verdict_ = gauge_.conclude();
  }
}

void SideCheck::apply_weighing(PoseFilter& pose) const {
  if (!dimness_) {
    return;
  }
  if (verdict_.too_dim) {
    pose.doubt_line();
  } else {
    pose.revise_left(verdict_.change);
  }
}

// Going from y to y + d adds 2 d (y + d / 2) to the dimness.
void SideCheck::look_again(std::optional<int> dimness, const PoseFilter& pose) {
  const std::optional<int> before = std::exchange(dimness_, dimness);
  const Fixed sidestep = limited(pose.left_at_led() - left_before_, longest_sidestep);
  left_after_ = {};
  if (before && dimness && magnitude(sidestep) > shortest_sidestep) {
    const Fixed change = limited(*dimness - *before, largest_change) * (sidestep > 0 ? 1 : -1);
    const Fixed midway = limited(change / (magnitude(sidestep) * 2), farthest_steps);
    left_after_ = {midway + sidestep / 2, half_change_variance / squared(sidestep) +
                                              squared(midway * sidestep_error) + least_variance};
  }
}

void SideCheck::apply_sidestep(PoseFilter& pose) const {
  pose.measure_left({left_after_.steps - pose.left_at_led(), left_after_.variance});
}

}  // namespace rally
