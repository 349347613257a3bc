// Takes a window to the whole of a monitor, and back to where it was.
#pragma once

struct GLFWmonitor;
struct GLFWwindow;

namespace rally {

class FullScreen {
 public:
  explicit FullScreen(GLFWwindow* window) : window_(window) {}

  // Null for back.
  void move_to(GLFWmonitor* monitor);
  // That on which the middle of the window lies, or else the first; null if there is none.
  [[nodiscard]] GLFWmonitor* own_monitor() const;

 private:
  GLFWwindow* window_;
  int x_ = 0;
  int y_ = 0;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace rally
