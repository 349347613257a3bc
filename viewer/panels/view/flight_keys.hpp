// The keys that fly the free camera. They act for as long as they are held, so they are read and
// not queued.
#pragma once

#include <glm/vec3.hpp>

struct GLFWwindow;

namespace rally {

// For `CameraRig::fly`.
glm::vec3 flight_of_keys(GLFWwindow* window);

}  // namespace rally
