// Decides what the tracking correction does next: go on with the motion, or first put right a pose
// that is too far off or too unsure.
#pragma once

#include <cstdint>
#include <span>

#include "firmware/protocol/motion.hpp"
#include "firmware/protocol/parameters.hpp"
#include "firmware/robot/pose_filter.hpp"

namespace rally {

// The pieces that every manoeuvre is written in. Their order parts them into three kinds.
enum class TrackingAct : std::uint8_t {
  // Arithmetic. Each takes a tick, while the wheels go on with what they were doing.
  age,
  fit_centre,
  fit_front,
  measure_along,
  measure_front,
  weigh_glow,
  conclude_glow,
  apply_glow,
  look_again,
  apply_sidestep,
  weigh_again,
  learn_spot_size,
  // These may begin while the robot drives.
  next_led,  // take the next LED as the goal
  approach,  // drive there, steering and watching
  halt,
  // These wait until it stands.
  rest,       // and do no more
  turn,       // take the row a quarter turn on as the goal
  turn_back,  // and the other way
  swing,      // turn on to the row, watching
  face,       // the same, blind
  pivot,      // turn to the course for the next LED
  settle,     // drive level with the LED
  back_off,   // drive a short way from it
  swing_out,  // point a sidestep to the side of where the robot was
  pull_in,    // drive level with the LED, watching
  seek,       // the classic searches
  aim,
};

class TrackingPlan {
 public:
  using Manoeuvre = std::span<const TrackingAct>;

  // What the robot knows besides its pose.
  struct View {
    bool led_below = false;
    bool found_led_ahead = false;
    bool has_looked = false;  // so that a sidestep would show something
  };

  void start(Motion motion, const Parameters& parameters);

  // Empty once the motion is over. Each remedy is tried only so often at one LED, so it gets there.
  Manoeuvre next(const PoseFilter& pose, View view);

  // The searches that failed where the robot stands are worth another try.
  void note_moved_by_hand() { visit_ = {.aimed = true, .setting_off = true}; }
  void note_aim(bool found) { visit_.dark_ahead = !found; }
  void give_up() { lost_ = true; }

  [[nodiscard]] bool lost() const { return lost_; }
  [[nodiscard]] int direction() const { return direction_; }  // forwards (1) or backwards (-1)
  [[nodiscard]] int side() const { return side_; }            // of turns: left (1) or right (-1)
  [[nodiscard]] bool at_last_led() const { return leds_left_ == 0; }

  // The heading that takes the robot back to the row.
  [[nodiscard]] Fixed course(const PoseFilter& pose) const;

  // Of the sidestep under way: where along the row it starts, and its heading from there.
  [[nodiscard]] int sidestep_start() const;
  [[nodiscard]] Fixed sidestep_heading() const;

 private:
  // What has been tried at the present LED.
  struct Visit {
    bool aimed = false;
    bool dark_ahead = false;
    bool searched = false;
    bool pivoted = false;
    bool setting_off = false;  // the robot has not just driven up to it
    int sidesteps = 0;
  };

  Manoeuvre remedy(const PoseFilter& pose, View view);
  Manoeuvre plan_sidestep(const PoseFilter& pose);
  Manoeuvre next_stage(const PoseFilter& pose);
  [[nodiscard]] bool unsure(Fixed variance, int times) const;
  [[nodiscard]] bool side_is_unsure(const PoseFilter& pose) const;
  [[nodiscard]] bool is_too_far_off(const PoseFilter& pose) const;
  [[nodiscard]] bool is_hopeless(const PoseFilter& pose, View view) const;

  Fixed side_tolerance_;  // in steps, as are the next three
  Fixed reverse_tolerance_;
  Fixed search_threshold_;
  int look_ahead_ = 1;

  int direction_ = 1;
  int side_ = 1;
  int leds_left_ = 0;
  int quarters_left_ = 0;
  bool travels_ = false;
  bool finishing_ = false;
  bool lost_ = false;
  Visit visit_;
  Fixed sidestep_;  // to the left
};

}  // namespace rally
