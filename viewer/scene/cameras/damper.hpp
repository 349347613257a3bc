// Follows a goal as a well damped spring does: it starts and stops softly, and never overshoots.
#pragma once

#include "viewer/scene/viewpoint.hpp"

namespace rally {

// The time that has passed for the cameras since their last step.
struct CameraStep {
  float viewer_s = 0;  // on the wall clock, or in a video
  float board_s = 0;
  bool jumped = false;  // by a seek, after which nothing is to be followed from where it was
  float aspect = 1;
};

class Damper {
 public:
  [[nodiscard]] const Viewpoint& shown() const { return shown_; }

  void jump_to(const Viewpoint& goal) { shown_ = lead_ = goal; }

  // It trails a steadily moving goal by `lag_s`, and comes to rest exactly.
  void follow(const Viewpoint& goal, float seconds, float lag_s) {
    constexpr float less_than_a_pixel = 0.0007F;
    // In steps of this size or less, the way does not depend on the frame rate.
    const int steps = static_cast<int>(std::ceil(std::min(seconds / lag_s, 10.0F) * 20));
    for (int step = 0; step < steps; ++step) {
      const float share = 1 - std::exp(-2 * seconds / lag_s / static_cast<float>(steps));
      lead_ = between(lead_, goal, share);
      shown_ = between(shown_, lead_, share);
    }
    if (steps > 0 && picture_gap(shown_, goal) + picture_gap(lead_, goal) < less_than_a_pixel) {
      jump_to(goal);
    }
  }

 private:
  Viewpoint lead_;
  Viewpoint shown_;
};

}  // namespace rally
