#include "viewer/panels/desktop_window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "viewer/panels/layout.hpp"

namespace rally {
namespace {

struct NamedKey {
  int key;
  const char* name;
  ImGuiKey edit_key = ImGuiKey_COUNT;  // as a text field or a list sees it
};

constexpr std::array named_keys{NamedKey{GLFW_KEY_SPACE, "Space"},
                                NamedKey{GLFW_KEY_LEFT, "Left", ImGuiKey_LeftArrow},
                                NamedKey{GLFW_KEY_RIGHT, "Right", ImGuiKey_RightArrow},
                                NamedKey{GLFW_KEY_UP, "Up", ImGuiKey_UpArrow},
                                NamedKey{GLFW_KEY_DOWN, "Down", ImGuiKey_DownArrow},
                                NamedKey{GLFW_KEY_PAGE_UP, "PgUp", ImGuiKey_PageUp},
                                NamedKey{GLFW_KEY_PAGE_DOWN, "PgDn", ImGuiKey_PageDown},
                                NamedKey{GLFW_KEY_HOME, "Home", ImGuiKey_Home},
                                NamedKey{GLFW_KEY_END, "End", ImGuiKey_End},
                                NamedKey{GLFW_KEY_DELETE, "Delete", ImGuiKey_Delete},
                                NamedKey{GLFW_KEY_BACKSPACE, "Backspace", ImGuiKey_Backspace},
                                NamedKey{GLFW_KEY_ENTER, "Enter", ImGuiKey_Enter},
                                NamedKey{GLFW_KEY_KP_ENTER, "Enter", ImGuiKey_Enter},
                                NamedKey{GLFW_KEY_TAB, "Tab", ImGuiKey_Tab},
                                NamedKey{GLFW_KEY_ESCAPE, "Esc", ImGuiKey_Escape}};

constexpr std::array edit_letters{std::pair{"A", ImGuiKey_A}, std::pair{"C", ImGuiKey_C},
                                  std::pair{"V", ImGuiKey_V}, std::pair{"X", ImGuiKey_X},
                                  std::pair{"Y", ImGuiKey_Y}, std::pair{"Z", ImGuiKey_Z}};

std::runtime_error glfw_failure(const char* advice) {
  const char* cause = nullptr;
  glfwGetError(&cause);
  return std::runtime_error(fmt::format("cannot open a window ({}); {}",
                                        cause != nullptr ? cause : "no reason given", advice));
}

WindowInput& input_of(GLFWwindow* window) {
  return *static_cast<WindowInput*>(glfwGetWindowUserPointer(window));
}

// What is printed on the key, as letters change places between layouts. Where that is no Latin
// letter, it is the one in the same place on a US keyboard, as other programs have it.
std::string name_of(int key, int scancode, bool control) {
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
    return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
  }
  const char* printed = glfwGetKeyName(key, scancode);
  const std::string_view sign = printed != nullptr ? printed : "";
  const bool digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
  if (sign.size() == 1 && (!digit || (control && sign == "-"))) {
    return {static_cast<char>(std::toupper(sign.front()))};
  }
  // GLFW's codes for these keys are their ASCII codes.
  return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? std::string{static_cast<char>(key)}
                                                              : "";
}

void on_key(GLFWwindow* window, int key, int scancode, int action, int modifiers) {
  InputQueue& queue = input_of(window).queue;
  // Alt-Tab and the like are the desktop's, and repeats must not pile up while frames are slow.
  if ((modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0 || action == GLFW_RELEASE ||
      (action == GLFW_REPEAT && !queue.empty())) {
    return;
  }
  const bool control = (modifiers & GLFW_MOD_CONTROL) != 0;
  const bool shift = (modifiers & GLFW_MOD_SHIFT) != 0;
  const auto* named = std::ranges::find(named_keys, key, &NamedKey::key);
  const std::string name =
      named != named_keys.end() ? named->name : name_of(key, scancode, control);
  if (!name.empty()) {
    queue.press_key(fmt::format("{}{}{}", control ? "Ctrl+" : "", shift ? "Shift+" : "", name),
                    action == GLFW_REPEAT);
  }
  if (named != named_keys.end() && named->edit_key != ImGuiKey_COUNT) {
    queue.press(EditKey{named->edit_key, control, shift});
  }
  for (const auto& [letter, edit_key] : edit_letters) {
    if (control && name == letter) {
      queue.press(EditKey{edit_key, true, shift});
    }
  }
}

void listen(GLFWwindow* handle, WindowInput& input) {
  glfwSetWindowUserPointer(handle, &input);
  glfwSetKeyCallback(handle, on_key);
  glfwSetCharCallback(handle, [](GLFWwindow* window, unsigned character) {
    input_of(window).queue.type(character);
  });
  glfwSetCursorPosCallback(handle, [](GLFWwindow* window, double x, double y) {
    input_of(window).queue.move(static_cast<float>(x), static_cast<float>(y));
  });
  glfwSetCursorEnterCallback(handle, [](GLFWwindow* window, int entered) {
    if (entered == GLFW_FALSE) {
      input_of(window).queue.leave();
    }
  });
  glfwSetMouseButtonCallback(handle, [](GLFWwindow* window, int button, int action, int) {
    input_of(window).queue.set_button(button, action == GLFW_PRESS);
  });
  glfwSetScrollCallback(handle, [](GLFWwindow* window, double, double notches) {
    input_of(window).queue.turn_wheel(static_cast<float>(notches));
  });
  glfwSetDropCallback(handle, [](GLFWwindow* window, int count, const char** files) {
    input_of(window).dropped.assign(files, files + count);
    input_of(window).exposed = true;
  });
  glfwSetWindowContentScaleCallback(
      handle, [](GLFWwindow* window, float, float) { input_of(window).exposed = true; });
  glfwSetWindowRefreshCallback(handle, [](GLFWwindow* window) { input_of(window).exposed = true; });
  glfwSetFramebufferSizeCallback(
      handle, [](GLFWwindow* window, int, int) { input_of(window).exposed = true; });
}

GLFWwindow* create_window(int width, int height, const char* title) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "rallytwin");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "rallytwin");
  GLFWwindow* window = glfwCreateWindow(width, height, title, nullptr, nullptr);
  if (window == nullptr) {
    throw glfw_failure("install a driver for OpenGL 3.3, such as libgl1-mesa-dri");
  }
  return window;
}

}  // namespace

DesktopWindow::Library::Library() {
  if (glfwInit() == GLFW_FALSE) {
    throw glfw_failure("set DISPLAY to a running X server");
  }
}

DesktopWindow::Library::~Library() {
  glfwTerminate();
}

std::shared_ptr<DesktopWindow::Library> DesktopWindow::shared_library() {
  static std::weak_ptr<Library> known;
  std::shared_ptr<Library> library = known.expired() ? std::make_shared<Library>() : known.lock();
  known = library;
  return library;
}

DesktopWindow::DesktopWindow(int width, int height, const char* title)
    : window_(create_window(width, height, title), glfwDestroyWindow) {
  glfwSetWindowSizeLimits(handle(), min_window_width, min_window_height, GLFW_DONT_CARE,
                          GLFW_DONT_CARE);
  glfwMakeContextCurrent(handle());
  glfwSwapInterval(1);
  listen(handle(), input_);
}

}  // namespace rally
