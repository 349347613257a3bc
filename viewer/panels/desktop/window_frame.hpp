// A window's size on its screen, the desktop's scale, and the window's title.
#pragma once

#include <string>

#include "viewer/panels/desktop/settings.hpp"

struct GLFWwindow;

namespace rally {

class WindowFrame {
 public:
  // Shrinks a window that is larger than its screen, and grows one that is too small for its scale.
  WindowFrame(GLFWwindow* window, const LayoutChoice& choice);

  // As `WindowControl::make_room`.
  float make_room(float scale);

  // The size, unless the window fills its screen or is minimised.
  void remember(Settings& settings) const;

  // `name` is of what it shows, or empty.
  void entitle(const std::string& name);

 private:
  GLFWwindow* window_;
  std::string name_;
};

// That of the first monitor, as X11 has only one for all.
float monitor_scale();

}  // namespace rally
