#include "viewer/panels/view/full_screen.hpp"

#include <GLFW/glfw3.h>

#include <utility>

namespace rally {

std::span<GLFWmonitor*> monitors() {
  int count = 0;
  GLFWmonitor** first = glfwGetMonitors(&count);
  return {first, static_cast<std::size_t>(count)};
}

GLFWmonitor* monitor_of(GLFWwindow* window) {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  glfwGetWindowPos(window, &x, &y);
  glfwGetWindowSize(window, &width, &height);
  const int middle_x = x + width / 2;
  const int middle_y = y + height / 2;
  for (GLFWmonitor* monitor : monitors()) {
    glfwGetMonitorWorkarea(monitor, &x, &y, &width, &height);
    if (middle_x >= x && middle_x < x + width && middle_y >= y && middle_y < y + height) {
      return monitor;
    }
  }
  return glfwGetPrimaryMonitor();
}

void FullScreen::move_to(GLFWmonitor* monitor) {
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  if (mode == nullptr) {
    if (width_ > 0) {
      glfwSetWindowMonitor(window_, nullptr, x_, y_, std::exchange(width_, 0), height_,
                           GLFW_DONT_CARE);
    }
    return;
  }
  if (width_ == 0) {
    glfwGetWindowPos(window_, &x_, &y_);
    glfwGetWindowSize(window_, &width_, &height_);
  }
  // It must stay on the projector while someone works in another window.
  glfwSetWindowAttrib(window_, GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

}  // namespace rally
