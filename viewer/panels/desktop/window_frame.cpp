#include "viewer/panels/desktop/window_frame.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <limits>
#include <utility>

#include "viewer/panels/view/full_screen.hpp"

namespace rally {
namespace {

glm::ivec2 size_of(GLFWwindow* window) {
  glm::ivec2 size{};
  glfwGetWindowSize(window, &size.x, &size.y);
  return size;
}

// Within the frame, on the monitor that has the window's middle or else on the first.
glm::ivec2 room_for(GLFWwindow* window) {
  glm::ivec2 room(std::numeric_limits<int>::max());
  if (GLFWmonitor* monitor = monitor_of(window)) {
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
  }
  glm::ivec2 before{};
  glm::ivec2 after{};
  glfwGetWindowFrameSize(window, &before.x, &before.y, &after.x, &after.y);
  return glm::max(room - before - after, {min_window_width, min_window_height});
}

bool has_own_size(GLFWwindow* window) {
  return glfwGetWindowMonitor(window) == nullptr &&
         glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_FALSE &&
         glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_FALSE;
}

float largest_in(glm::vec2 size) {
  return largest_scale(size.x, size.y);
}

}  // namespace

float monitor_scale() {
  float scale = 1;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
  }
  return scale;
}

WindowFrame::WindowFrame(GLFWwindow* window, const LayoutChoice& choice) : window_(window) {
  const glm::ivec2 size = size_of(window);
  if (const glm::ivec2 fitted = glm::min(size, room_for(window)); fitted != size) {
    glfwSetWindowSize(window, fitted.x, fitted.y);
    return;
  }
  make_room(choice.scale_percent > 0 ? choice.scale_percent / 100.0F
                                     : std::round(monitor_scale() * 4) / 4);
}

float WindowFrame::make_room(float scale) {
  glm::ivec2 size = size_of(window_);
  if (largest_in(size) < scale && has_own_size(window_)) {
    const Settings usual;
    const glm::ivec2 wanted(glm::vec2(usual.window_width, usual.window_height) * scale);
    const glm::ivec2 grown = glm::max(size, glm::min(wanted, room_for(window_)));
    if (largest_in(grown) > largest_in(size)) {
      size = grown;
      glfwSetWindowSize(window_, size.x, size.y);
    }
  }
  return largest_in(size);
}

void WindowFrame::remember(Settings& settings) const {
  if (has_own_size(window_)) {
    const glm::ivec2 size = size_of(window_);
    settings.window_width = std::max(size.x, min_window_width);
    settings.window_height = std::max(size.y, min_window_height);
  }
}

void WindowFrame::entitle(const std::string& name) {
  if (std::exchange(name_, name) != name) {
    glfwSetWindowTitle(window_, name.empty() ? "rallytwin" : (name + " - rallytwin").c_str());
  }
}

}  // namespace rally
