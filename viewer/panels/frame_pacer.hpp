// Decides when to draw: at most 60 times a second, and not at all while nothing changes.
#pragma once

#include <algorithm>

namespace rally {

class FramePacer {
 public:
  static constexpr double frame_s = 1.0 / 60;
  // How often a resting window looks for a new snapshot. Input wakes it at once.
  static constexpr double resting_poll_s = 0.05;
  // The same while the answer to a slider is due.
  static constexpr double eager_poll_s = 0.005;

  // Dear ImGui takes a few frames to size tool tips and scroll bars.
  void note_change() { frames_owed_ = settling_frames; }

  // New figures in the same places take one frame.
  void note_news() { frames_owed_ = std::max(frames_owed_, 1); }

  [[nodiscard]] bool resting() const { return frames_owed_ == 0; }

  // Until the next frame may be drawn; 0 if that is now.
  [[nodiscard]] double wait_s(double now_s) const { return std::max(0.0, due_s_ - now_s); }

  void note_frame(double now_s) {
    --frames_owed_;
    // Counting from when it was due keeps the rate when sleeps end a little late.
    due_s_ = std::max(due_s_ + frame_s, now_s + frame_s / 2);
  }

 private:
  static constexpr int settling_frames = 3;

  int frames_owed_ = settling_frames;
  double due_s_ = 0;
};

}  // namespace rally
