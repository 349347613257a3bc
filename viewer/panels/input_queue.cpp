#include "viewer/panels/input_queue.hpp"

namespace rally {

void InputQueue::move(float x_px, float y_px) {
  latest_.x_px = x_px;
  latest_.y_px = y_px;
  InputFrame& frame = motion_frame();
  frame.x_px = x_px;
  frame.y_px = y_px;
}

void InputQueue::leave() {
  // A drag goes on outside the window.
  if (latest_.down == InputFrame{}.down) {
    move(InputFrame::outside, InputFrame::outside);
  }
}

void InputQueue::turn_wheel(float notches) {
  motion_frame().wheel += notches;
}

void InputQueue::set_button(int button, bool down) {
  if (button >= static_cast<int>(latest_.down.size())) {
    return;
  }
  latest_.down[button] = down;
  own_frame();
}

void InputQueue::press(Shortcut shortcut) {
  own_frame().shortcut = shortcut;
}

void InputQueue::press_key(std::string name, bool repeated) {
  InputFrame& frame = own_frame();
  frame.key = std::move(name);
  frame.repeated = repeated;
}

void InputQueue::press(EditKey key) {
  own_frame().edit_key = key;
}

void InputQueue::type(unsigned character) {
  // With its key, so that a letter takes one frame.
  const bool has_key =
      !frames_.empty() && !frames_.back().key.empty() && frames_.back().character == 0;
  (has_key ? frames_.back() : own_frame()).character = character;
}

InputFrame InputQueue::next_frame() {
  if (frames_.empty()) {
    return latest_;
  }
  InputFrame frame = std::move(frames_.front());
  frames_.pop_front();
  return frame;
}

InputFrame& InputQueue::own_frame() {
  ends_with_motion_ = false;
  return frames_.emplace_back(latest_);
}

// Moves and turns of the wheel share a frame, so that a fast mouse never builds a backlog.
InputFrame& InputQueue::motion_frame() {
  if (frames_.empty() || !ends_with_motion_) {
    frames_.push_back(latest_);
    ends_with_motion_ = true;
  }
  return frames_.back();
}

}  // namespace rally
