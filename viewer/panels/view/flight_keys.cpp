#include "viewer/panels/view/flight_keys.hpp"

#include <GLFW/glfw3.h>

namespace rally {

glm::vec3 flight_of_keys(GLFWwindow* window) {
  const auto held = [window](int key) { return glfwGetKey(window, key) == GLFW_PRESS ? 1 : 0; };
  if (held(GLFW_KEY_LEFT_CONTROL) + held(GLFW_KEY_RIGHT_CONTROL) > 0) {
    return {};
  }
  return {held(GLFW_KEY_D) - held(GLFW_KEY_A), held(GLFW_KEY_W) - held(GLFW_KEY_S),
          held(GLFW_KEY_E) - held(GLFW_KEY_Q)};
}

}  // namespace rally
