// Takes a window to the whole of a monitor, and back to where it was.
#pragma once

#include <span>

struct GLFWmonitor;
struct GLFWwindow;

namespace rally {

std::span<GLFWmonitor*> monitors();

// That on which the middle of the window lies, or else the first; null if there is none.
GLFWmonitor* monitor_of(GLFWwindow* window);

class FullScreen {
 public:
  explicit FullScreen(GLFWwindow* window) : window_(window) {}

  // Null for back.
  void move_to(GLFWmonitor* monitor);

 private:
  GLFWwindow* window_;
  int x_ = 0;
  int y_ = 0;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace rally
