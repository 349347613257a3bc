#include "viewer/panels/desktop_window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui.h>

#include <stdexcept>

#include "viewer/panels/layout.hpp"

namespace rally {
namespace {

struct Binding {
  int key;
  Shortcut shortcut;
  bool repeats = false;
  std::optional<Shortcut> with_shift;
};

constexpr std::array bindings{
    Binding{GLFW_KEY_SPACE, Shortcut::play},
    Binding{GLFW_KEY_LEFT, Shortcut::previous_register, true, Shortcut::previous_move},
    Binding{GLFW_KEY_RIGHT, Shortcut::next_register, true, Shortcut::next_move},
    Binding{GLFW_KEY_PAGE_UP, Shortcut::previous_round, true},
    Binding{GLFW_KEY_PAGE_DOWN, Shortcut::next_round, true},
    Binding{GLFW_KEY_UP, Shortcut::faster},
    Binding{GLFW_KEY_DOWN, Shortcut::slower},
    Binding{GLFW_KEY_HOME, Shortcut::start},
    Binding{GLFW_KEY_END, Shortcut::end},
    Binding{GLFW_KEY_R, Shortcut::reset_view},
    Binding{GLFW_KEY_T, Shortcut::trails},
    Binding{GLFW_KEY_P, Shortcut::paths_ahead},
    Binding{GLFW_KEY_ENTER, Shortcut::confirm},
    Binding{GLFW_KEY_KP_ENTER, Shortcut::confirm},
    Binding{GLFW_KEY_TAB, Shortcut::other_tab},
    Binding{GLFW_KEY_W, Shortcut::other_workspace},
    Binding{GLFW_KEY_H, Shortcut::help},
    Binding{GLFW_KEY_F1, Shortcut::help},
    Binding{GLFW_KEY_ESCAPE, Shortcut::close_help}};

constexpr std::array edit_keys{
    std::pair{GLFW_KEY_LEFT, ImGuiKey_LeftArrow}, std::pair{GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
    std::pair{GLFW_KEY_HOME, ImGuiKey_Home},      std::pair{GLFW_KEY_END, ImGuiKey_End},
    std::pair{GLFW_KEY_DELETE, ImGuiKey_Delete},  std::pair{GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
    std::pair{GLFW_KEY_ENTER, ImGuiKey_Enter},    std::pair{GLFW_KEY_KP_ENTER, ImGuiKey_Enter},
    std::pair{GLFW_KEY_ESCAPE, ImGuiKey_Escape}};

// With Ctrl held.
constexpr std::array edit_letters{std::pair{"a", ImGuiKey_A}, std::pair{"c", ImGuiKey_C},
                                  std::pair{"v", ImGuiKey_V}, std::pair{"x", ImGuiKey_X},
                                  std::pair{"y", ImGuiKey_Y}, std::pair{"z", ImGuiKey_Z}};

std::runtime_error glfw_failure(const char* advice) {
  const char* cause = nullptr;
  glfwGetError(&cause);
  return std::runtime_error(fmt::format("cannot open a window ({}); {}",
                                        cause != nullptr ? cause : "no reason given", advice));
}

WindowInput& input_of(GLFWwindow* window) {
  return *static_cast<WindowInput*>(glfwGetWindowUserPointer(window));
}

// `letter` is what is printed on the key: Y and Z change places between layouts.
void on_control_letter(InputQueue& queue, std::string_view letter, bool shift) {
  if (letter == "z" || letter == "y") {
    queue.press(letter == "y" || shift ? Shortcut::redo : Shortcut::undo);
  }
  if (letter == "n") {
    queue.press(Shortcut::new_match);
  }
  for (const auto& [name, key] : edit_letters) {
    if (letter == name) {
      queue.press(EditKey{key, true, shift});
    }
  }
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
  for (const Binding& binding : bindings) {
    if (binding.key == key && !control && (action == GLFW_PRESS || binding.repeats)) {
      queue.press(shift ? binding.with_shift.value_or(binding.shortcut) : binding.shortcut);
    }
  }
  for (const auto& [own_key, edit_key] : edit_keys) {
    if (own_key == key) {
      queue.press(EditKey{edit_key, control, shift});
    }
  }
  if (const char* letter = control ? glfwGetKeyName(key, scancode) : nullptr) {
    on_control_letter(queue, letter, shift);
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
  glfwSetWindowRefreshCallback(handle, [](GLFWwindow* window) { input_of(window).exposed = true; });
  glfwSetFramebufferSizeCallback(
      handle, [](GLFWwindow* window, int, int) { input_of(window).exposed = true; });
}

GLFWwindow* create_window(int width, int height, const char* title) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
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
