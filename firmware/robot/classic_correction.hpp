// R3D3's correction: the robot stops on every LED of its way, aims at the next one, and settles on
// the last with a light or a heavy final. It reverses by turning about.
#pragma once

#include <cstdint>
#include <span>

#include "firmware/protocol/motion.hpp"
#include "firmware/protocol/parameters.hpp"
#include "firmware/robot/peak_search.hpp"
#include "firmware/robot/ramp.hpp"
#include "firmware/robot/stride.hpp"

namespace rally {

class ClassicCorrection {
 public:
  // The pieces that every manoeuvre is written in.
  enum class Act : std::uint8_t;

  ClassicCorrection(Motion motion, const Parameters& parameters);

  // Takes the reading of each tick, and leaves the ramp idle only when the motion is over.
  void steer(Light light, Ramp& ramp) {
    if (searching_ && search_.watch(light, ramp)) {
      end_search();
    }
    if (ramp.idle()) {
      begin_leg(ramp);
    }
  }

  [[nodiscard]] bool lost() const { return lost_; }
  [[nodiscard]] int corrected_steps() const { return corrected_steps_; }

 private:
  void begin_leg(Ramp& ramp);
  std::span<const Act> next_manoeuvre();
  std::span<const Act> choose_final();
  void perform(Act act, Ramp& ramp);
  void point_tail_at_line(Ramp& ramp);
  void begin_search(Axis axis, Ramp& ramp);
  void end_search();
  int& goal(Axis axis) { return axis == Axis::spin ? heading_ : spot_; }

  Parameters parameters_;
  PeakSearch search_;
  std::span<const Act> acts_;  // what is left of the manoeuvre
  MotionKind kind_;
  int leds_left_ = 0;
  int quarter_;  // steps of a quarter turn, to the side that `Act::turn` goes
  bool final_due_ = false;
  bool searching_ = false;
  bool lost_ = false;

  // The ramp's positions at which the robot stands on its LED, and points at the next.
  int spot_ = 0;
  int heading_ = 0;

  int last_aim_ = 0;     // steps that it corrected to the left
  int largest_aim_ = 0;  // of those on the way
  int offset_ = 0;       // to the left of the line, in sixteenths of a step
  int corrected_steps_ = 0;
};

}  // namespace rally
