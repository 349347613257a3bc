// A GLFW window with a current OpenGL 3.3 core context, and the input that reaches it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "viewer/panels/input_queue.hpp"

struct GLFWwindow;

namespace rally {

struct WindowInput {
  InputQueue queue;
  std::vector<std::string> dropped;  // files
  bool exposed = false;              // resized or uncovered, and so in need of drawing

  [[nodiscard]] bool any() const { return exposed || !queue.empty(); }
};

class DesktopWindow {
 public:
  // Throws std::runtime_error if there is no display or no OpenGL.
  DesktopWindow(int width, int height, const char* title);

  [[nodiscard]] GLFWwindow* handle() const { return window_.get(); }
  WindowInput& input() { return input_; }

 private:
  struct Library {
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  // GLFW lasts as long as any window.
  static std::shared_ptr<Library> shared_library();

  std::shared_ptr<Library> library_ = shared_library();
  WindowInput input_;
  std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
};

}  // namespace rally
