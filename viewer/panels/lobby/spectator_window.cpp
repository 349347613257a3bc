#include "viewer/panels/lobby/spectator_window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <span>

#include "host/session/public_view.hpp"
#include "viewer/panels/lobby/spectator_panels.hpp"

namespace rally {
namespace {

constexpr int first_width = 1280;
constexpr int first_height = 720;
constexpr int corner_after_full_screen = 60;

std::span<GLFWmonitor*> monitors() {
  int count = 0;
  GLFWmonitor** first = glfwGetMonitors(&count);
  return {first, static_cast<std::size_t>(count)};
}

}  // namespace

std::vector<std::string> monitor_names() {
  std::vector<std::string> names;
  for (GLFWmonitor* monitor : monitors()) {
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    const std::string size =
        mode != nullptr ? fmt::format(" ({}x{})", mode->width, mode->height) : "";
    names.push_back(glfwGetMonitorName(monitor) + size);
  }
  return names;
}

SpectatorWindow::SpectatorWindow()
    : surface_(first_width, first_height, "rallytwin spectator", spectator_layout) {
  // If both windows waited for the display, each would get every other frame.
  glfwSwapInterval(0);
  // It must stay on the projector while the players work in the main window.
  glfwSetWindowAttrib(surface_.handle(), GLFW_AUTO_ICONIFY, GLFW_FALSE);
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
}

SpectatorWindow::~SpectatorWindow() {
  surface_.select();
}

void SpectatorWindow::follow(SpectatorChoice& choice) {
  for (InputQueue& queue = surface_.input().queue; !queue.empty();) {
    if (queue.next_frame().key == "Esc") {
      choice.monitor.reset();
    }
  }
  const bool unplugged = monitor_ && glfwGetWindowMonitor(surface_.handle()) == nullptr;
  if (unplugged || choice.monitor >= std::ssize(monitors())) {
    choice.monitor.reset();
  }
  if (choice.monitor != monitor_) {
    move_to(choice.monitor);
  }
  choice.open = !surface_.take_close_request();
}

void SpectatorWindow::move_to(std::optional<int> monitor) {
  monitor_ = monitor;
  GLFWwindow* window = surface_.handle();
  GLFWmonitor* screen = monitor ? monitors()[*monitor] : nullptr;
  if (const GLFWvidmode* mode = monitor ? glfwGetVideoMode(screen) : nullptr) {
    glfwSetWindowMonitor(window, screen, 0, 0, mode->width, mode->height, mode->refreshRate);
  } else {
    glfwSetWindowMonitor(window, nullptr, corner_after_full_screen, corner_after_full_screen,
                         first_width, first_height, GLFW_DONT_CARE);
  }
  glfwSetInputMode(window, GLFW_CURSOR, monitor ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
}

bool SpectatorWindow::show(const Snapshot& present, const PictureStyle& style) {
  if (surface_.input().exposed || present.time != shown_.time ||
      present.state.board != shown_.state.board ||
      present.problem.empty() != shown_.problem.empty()) {
    shown_ = public_view(present);
    pacer_.note_change();
  }
  if (pacer_.resting() || surface_.iconified()) {
    return false;
  }
  pacer_.note_frame(glfwGetTime());
  const Layout layout = surface_.begin_frame();
  spectator_frame(surface_.theme(), layout, shown_);
  if (shown_.state.board) {
    board_view_.set_style(style);
    const Viewport place = Surface::viewport_of(layout, layout.view);
    board_view_.draw(shown_, view_of({}, *shown_.state.board, place.aspect()), place);
  }
  surface_.end_frame();
  if (shown_.state.board && board_view_.settling()) {
    pacer_.note_news();
  }
  return true;
}

}  // namespace rally
