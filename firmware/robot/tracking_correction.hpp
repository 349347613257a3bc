// Our own correction. The robot keeps an estimate of its pose and steers by it as it drives,
// forwards and backwards. As it comes up to each LED it weaves a little, so that the front sensor
// shows on which side the LED lies. It stops to search only when the estimate has become unsure.
//
// This class carries out the acts that TrackingPlan chooses. Sighting and SideCheck turn light into
// measurements, and PoseFilter holds the estimate.
#pragma once

#include <optional>

#include "firmware/protocol/motion.hpp"
#include "firmware/protocol/parameters.hpp"
#include "firmware/robot/peak_search.hpp"
#include "firmware/robot/pose_filter.hpp"
#include "firmware/robot/ramp.hpp"
#include "firmware/robot/side_check.hpp"
#include "firmware/robot/sighting.hpp"
#include "firmware/robot/stride.hpp"
#include "firmware/robot/tracking_plan.hpp"

namespace rally {

// Lives as long as the robot: the pose and all that is learned carry over from motion to motion.
class TrackingCorrection {
 public:
  void start(Motion motion, const Parameters& parameters);

  // Takes the reading of each tick, as it is and with the gaps of a calling LED bridged. A stride
  // without a delay ends the motion.
  Stride steer(Light light, Light steady, Ramp& ramp);

  // For when something else has moved the robot.
  void forget_pose();

  // And all else that it has learned.
  void forget_trims() {
    pose_.forget_trims();
    forget_light();
  }

  [[nodiscard]] LearnedTrims trims() const { return pose_.trims(); }

  [[nodiscard]] bool lost() const { return plan_.lost(); }
  [[nodiscard]] int corrected_steps() const { return corrected_.rounded(); }

 private:
  void forget_light();
  bool choose_manoeuvre();
  void calculate(TrackingAct act);

  // Each returns whether its act is done.
  bool perform(TrackingAct act, Light light, Ramp& ramp);
  bool approach(Light light, Ramp& ramp);
  bool swing(Light light, Ramp& ramp);
  bool pull_in(Light light, Ramp& ramp);
  bool search(Axis axis, Ramp& ramp);

  Fixed wanted_heading(int steps_to_go);
  void begin_search(Axis axis, Ramp& ramp);
  void end_search(Axis axis, const Ramp& ramp);

  Parameters parameters_;
  PoseFilter pose_;
  Sighting sighting_;
  SideCheck side_check_;
  TrackingPlan plan_;
  PeakSearch search_;

  Light steady_;
  std::optional<Light> resting_light_;  // as the last motion ended, until the next sets off
  bool under_way_ = false;
  bool was_driving_ = false;  // the last motion went to another field
  bool lost_before_ = false;  // since it last arrived on another field
  Fixed corrected_;

  TrackingPlan::Manoeuvre acts_;  // what is left of it
  bool act_begun_ = false;
  int turning_side_ = 0;  // of a swing or a weave
  Fixed weave_base_;      // the heading that the weave departs from
};

}  // namespace rally
