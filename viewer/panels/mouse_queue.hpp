// Hands the mouse to the panels one change a frame. Dear ImGui 1.86 samples the mouse once a
// frame, and so would miss a quick click, or the last move of a quick drag.
#pragma once

#include <array>
#include <cfloat>
#include <deque>

namespace rally {

struct MouseState {
  static constexpr float outside = -FLT_MAX;

  float x_px = outside;
  float y_px = outside;
  std::array<bool, 3> down{};  // left, right, middle
  float wheel = 0;             // notches since the frame before
};

class MouseQueue {
 public:
  void move(float x_px, float y_px);
  void leave();
  void turn_wheel(float notches);
  // Buttons beyond the third are ignored.
  void set_button(int button, bool down);

  [[nodiscard]] bool empty() const { return frames_.empty(); }
  MouseState next_frame();

 private:
  MouseState& motion_frame();

  MouseState latest_;
  std::deque<MouseState> frames_;
  bool ends_with_motion_ = false;
};

}  // namespace rally
