#include "firmware/robot/robot_trial.hpp"

#include <algorithm>

#include "firmware/robot/step_geometry.hpp"

namespace rally {
namespace {

using Kind = RobotCheck::Kind;

constexpr int shift_steps = 30;  // 1.9 mm, so that two neighbours cannot touch
constexpr int round_steps = 4 * quarter_turn_steps;
constexpr int spot_steps = 90;  // from the dark to the middle of an LED's light

// In which `seek` and `peek` turn and look.
constexpr int searching_leg = 2;

}  // namespace

void RobotTrial::start(const RobotCheck& check) {
  *this = {};
  check_ = check;
  readings_.darkest = max_light;
}

std::optional<int> RobotTrial::end_of_leg() const {
  if (check_.kind == Kind::rock) {
    const bool one_motor = check_.motors.left == 0 || check_.motors.right == 0;
    const int reach = one_motor ? 2 * shift_steps : shift_steps;
    return leg_ > 3 ? std::nullopt : std::optional(std::array{reach, -reach, 0}[leg_ - 1]);
  }
  if (check_.kind == Kind::peek) {
    constexpr std::array ends{shift_steps, shift_steps + quarter_turn_steps + spot_steps,
                              shift_steps, 0};
    return leg_ > 4 ? std::nullopt : std::optional(ends[leg_ - 1]);
  }
  const bool found = readings_.brightest - darkest_before_ >= least_led_counts;
  const int last = readings_.cut_short ? 0 : found ? readings_.steps : round_steps;
  return leg_ > 3 ? std::nullopt
                  : std::optional(std::array{-spot_steps, round_steps, last}[leg_ - 1]);
}

Stride RobotTrial::steer(Light light, Ramp& ramp) {
  // The readings before the first step may both fall into a gap of the centre LED.
  if (check_.kind == Kind::rock && leg_ > 0) {
    note(light.centre, 0);
  } else if (leg_ < searching_leg) {
    first_centre_ = std::max<int>(first_centre_, light.centre);
  } else if (leg_ == searching_leg) {
    note(light.front, ramp.position(Axis::spin));
  }
  if (check_.kind == Kind::seek && leg_ > 0 && leg_ <= searching_leg) {
    search(light, ramp);
  }
  while (ramp.idle()) {
    ++leg_;
    const auto end = end_of_leg();
    if (!end) {
      return {};
    }
    ramp.go_to(Axis::spin, readings_.cut_short ? 0 : *end);
  }
  const bool shifts = check_.kind == Kind::peek && (leg_ == 1 || leg_ == 4);
  const MotorSigns signs = shifts ? check_.shift : check_.motors;
  const Stride stride = ramp.step();
  return {static_cast<std::int8_t>(signs.left * stride.right),
          static_cast<std::int8_t>(signs.right * stride.right), stride.delay_us};
}

void RobotTrial::search(Light light, Ramp& ramp) {
  readings_.cut_short = readings_.cut_short || light.centre < first_centre_ / 2;
  const int rise = readings_.brightest - darkest_before_;
  if (readings_.cut_short ||
      (rise >= least_led_counts && light.front - darkest_before_ < rise / 2)) {
    ramp.brake();
  } else if (leg_ == searching_leg && rise < least_led_counts &&
             readings_.brightest - light.front > least_led_counts / 2) {
    readings_.brightest = 0;  // it began beyond the middle of an LED, and will come round to it
  }
}

void RobotTrial::note(int reading, int position) {
  readings_.darkest = std::min<int>(readings_.darkest, reading);
  if (reading > readings_.brightest) {
    readings_.brightest = static_cast<std::uint16_t>(reading);
    brightest_from_ = position;
    darkest_before_ = readings_.darkest;
  }
  if (reading == readings_.brightest) {
    readings_.steps = static_cast<std::int16_t>((brightest_from_ + position) / 2);
  }
}

// The front sensor starts over an LED, and then meets one after each `spacing_steps`.
void RobotTrial::watch(int front, int travel_steps) {
  readings_.darkest = std::min<int>(readings_.darkest, front);
  const int led = (travel_steps + spacing_steps / 2) / spacing_steps;
  if (check_.motion.fields == 0) {
    readings_.brightest = static_cast<std::uint16_t>(front);
  } else if (led == 1) {
    readings_.entered = std::max<int>(readings_.entered, front);
  } else if (led == leds_per_field) {
    readings_.brightest = std::max<int>(readings_.brightest, front);
  }
}

}  // namespace rally
