#include "firmware/robot/classic_correction.hpp"

#include <algorithm>
#include <array>

#include "firmware/robot/fixed_point.hpp"
#include "firmware/robot/step_geometry.hpp"

namespace rally {

// A search ends a little past its LED and only notes where that is. Going back there is an act of
// its own, which a manoeuvre leaves out where it would be wasted.
enum class ClassicCorrection::Act : std::uint8_t {
  aim,          // search for the heading
  face,         // turn to the heading
  seek,         // search for the spot
  settle,       // drive to the spot
  next_led,     // move the spot on by one LED
  turn,         // move the heading on by a quarter
  turn_back,    // and the other way
  note_offset,  // judge from the last aim how far the robot is to the side
  swing_out,    // point the tail at the line
  back_up,      // reverse on to it
};

namespace {

using enum ClassicCorrection::Act;

constexpr int sixteenths = 16;

constexpr auto quarter_turn = std::to_array({turn, aim, face, seek, settle});
constexpr auto half_turn = std::to_array({turn, turn, aim, face, seek, settle});
constexpr auto turn_to_reverse = std::to_array({turn, turn, aim});
constexpr auto find_spot = std::to_array({seek});
constexpr auto intermediate = std::to_array({face, next_led, seek, aim, note_offset});
constexpr auto straight_final = std::to_array({face, settle});
// Swinging out and back costs up to 2 degrees, enough to stray on the next move: hence the aim.
constexpr auto light_final = std::to_array({swing_out, back_up, face, settle, aim, face});
constexpr auto heavy_final =
    std::to_array({settle, turn, face, seek, settle, turn_back, aim, face, seek, settle});
// The second half turn of a back move passes the quarter anyway, so it is always a heavy final.
constexpr auto reversing_final =
    std::to_array({settle, turn, face, seek, settle, turn, aim, face, seek, settle});
constexpr auto give_up = std::to_array({face, settle});

// To the nearest: unlike a division, a shift treats both signs alike.
constexpr int whole_steps(int in_sixteenths) {
  return (in_sixteenths + sixteenths / 2) >> 4;
}

std::span<const ClassicCorrection::Act> opening(MotionKind kind) {
  switch (kind) {
    case MotionKind::centre:
      return find_spot;
    case MotionKind::back:
      return turn_to_reverse;
    case MotionKind::left:
    case MotionKind::right:
      return quarter_turn;
    case MotionKind::about:
      return half_turn;
    default:
      return {};
  }
}

}  // namespace

ClassicCorrection::ClassicCorrection(Motion motion, const Parameters& parameters)
    : parameters_(parameters),
      acts_(opening(motion.kind)),
      kind_(motion.kind),
      quarter_(parameters[Parameter::steps_per_turn] * (kind_ == MotionKind::right ? -1 : 1)) {
  const bool travels = kind_ == MotionKind::forward || kind_ == MotionKind::back;
  leds_left_ = travels ? motion.fields * leds_per_field : 0;
  final_due_ = travels || kind_ == MotionKind::centre;
}

void ClassicCorrection::begin_leg(Ramp& ramp) {
  while (ramp.idle()) {
    if (acts_.empty()) {
      acts_ = next_manoeuvre();
    }
    if (acts_.empty()) {
      return;
    }
    const Act act = acts_.front();
    acts_ = acts_.subspan(1);
    perform(act, ramp);
  }
}

std::span<const ClassicCorrection::Act> ClassicCorrection::next_manoeuvre() {
  if (lost_) {
    return {};
  }
  if (leds_left_ > 0) {
    --leds_left_;
    return intermediate;
  }
  if (final_due_) {
    final_due_ = false;
    return choose_final();
  }
  return {};
}

std::span<const ClassicCorrection::Act> ClassicCorrection::choose_final() {
  // A heavy final turns towards the line, so that its search starts in the right direction.
  if (offset_ > 0) {
    quarter_ = -quarter_;
  }
  if (kind_ == MotionKind::back) {
    return reversing_final;
  }
  if (kind_ == MotionKind::centre || largest_aim_ > parameters_[Parameter::heavy_threshold]) {
    return heavy_final;
  }
  if (magnitude(offset_) < parameters_[Parameter::ease_threshold] * sixteenths) {
    return straight_final;
  }
  return light_final;
}

void ClassicCorrection::perform(Act act, Ramp& ramp) {
  switch (act) {
    case aim:
      begin_search(Axis::spin, ramp);
      break;
    case face:
      ramp.go_to(Axis::spin, heading_);
      break;
    case seek:
      begin_search(Axis::travel, ramp);
      break;
    case settle:
      ramp.go_to(Axis::travel, spot_);
      break;
    case next_led:
      spot_ += parameters_[Parameter::steps_per_field] / leds_per_field;
      break;
    case turn:
      heading_ += quarter_;
      break;
    case turn_back:
      heading_ -= quarter_;
      break;
    case note_offset:
      // The robot set off pointing at this LED. If it has curved evenly and is now y to the side,
      // its front sensor is 3 y to the side, less the offset that it started from. A step of
      // turning moves that sensor by a step of driving, to within 2 %.
      offset_ = (offset_ - last_aim_ * sixteenths) / 3;
      largest_aim_ = std::max(largest_aim_, magnitude(last_aim_));
      break;
    case swing_out:
      point_tail_at_line(ramp);
      break;
    case back_up:
      ramp.go_to(Axis::travel, ramp.position(Axis::travel) - parameters_[Parameter::ease_run]);
      break;
  }
}

void ClassicCorrection::point_tail_at_line(Ramp& ramp) {
  const int quarter = parameters_[Parameter::steps_per_turn];
  const int steps_per_radian = quarter * 7 / 11;  // 7/11 is 2/pi
  const int swing = whole_steps(offset_ * steps_per_radian / parameters_[Parameter::ease_run]);
  // From the centre, the next LED lies along the line and no longer where the robot aimed.
  heading_ += whole_steps(offset_);
  corrected_steps_ += magnitude(whole_steps(offset_));
  ramp.go_to(Axis::spin, heading_ + std::clamp(swing, -quarter / 3, quarter / 3));
}

void ClassicCorrection::begin_search(Axis axis, Ramp& ramp) {
  searching_ = true;
  search_.start(axis, goal(axis), parameters_, ramp);
}

void ClassicCorrection::end_search() {
  searching_ = false;
  const std::optional<int> middle = search_.middle();
  if (!middle) {
    // The end of a span is nearer to the neighbours than the place where the LED should have been.
    lost_ = true;
    acts_ = give_up;
    return;
  }
  const int correction = *middle - goal(search_.axis());
  goal(search_.axis()) = *middle;
  corrected_steps_ += magnitude(correction);
  if (search_.axis() == Axis::spin) {
    last_aim_ = correction;
  }
}

}  // namespace rally
