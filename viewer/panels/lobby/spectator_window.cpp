#include "viewer/panels/lobby/spectator_window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <utility>

#include "host/session/public_view.hpp"
#include "viewer/panels/lobby/result_card.hpp"
#include "viewer/panels/lobby/spectator_panels.hpp"
#include "viewer/panels/view/camera_menu.hpp"
#include "viewer/panels/view/flight_keys.hpp"

namespace rally {
namespace {

constexpr int first_width = 1280;
constexpr int first_height = 720;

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
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
}

SpectatorWindow::~SpectatorWindow() {
  surface_.select();
}

void SpectatorWindow::follow(SpectatorChoice& choice) {
  for (InputQueue& queue = surface_.input().queue; !queue.empty();) {
    const InputFrame input = queue.next_frame();
    const auto shortcut = shortcut_for(input.key, Shown::match, input.repeated);
    if (shortcut == Shortcut::close_help || (shortcut == Shortcut::present && choice.monitor)) {
      choice.monitor.reset();
    } else if (shortcut == Shortcut::present) {
      choice.monitor =
          std::ranges::find(monitors(), monitor_of(surface_.handle())) - monitors().begin();
    } else if (shortcut) {
      perform_camera_key(*shortcut, shown_.state, camera_);
    }
    steer(input);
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
  full_screen_.move_to(monitor ? monitors()[*monitor] : nullptr);
  glfwSetInputMode(surface_.handle(), GLFW_CURSOR,
                   monitor ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
}

void SpectatorWindow::steer(const InputFrame& input) {
  const InputFrame before = std::exchange(mouse_, input);
  CameraGesture gesture{.wheel_steps = input.wheel};
  if (before.down == input.down && input.down != InputFrame{}.down &&
      before.x_px != InputFrame::outside) {
    int height_px = 0;
    glfwGetWindowSize(surface_.handle(), nullptr, &height_px);
    (input.down[0] ? gesture.turn : gesture.slide) =
        glm::vec2(input.x_px - before.x_px, input.y_px - before.y_px) /
        static_cast<float>(std::max(height_px, 1));
  }
  if (shown_.state.board) {
    camera_.steer(gesture, *shown_.state.board);
  }
}

bool SpectatorWindow::show(const Snapshot& present, const PictureStyle& style) {
  // A real board plays on.
  const bool paused = present.timeline.paused && present.source != Source::port;
  if (surface_.input().exposed || present.time != shown_.time || paused != shown_.timeline.paused ||
      present.state.board != shown_.state.board ||
      present.problem.empty() != shown_.problem.empty()) {
    shown_ = public_view(present);
    shown_.timeline.paused = paused;
    pacer_.note_change();
  }
  const double now_s = glfwGetTime();
  camera_.fly(flight_of_keys(surface_.handle()));
  if (camera_.advance(shown_, camera_.aspect(), now_s - std::exchange(advanced_s_, now_s))) {
    pacer_.note_news();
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
    camera_.advance(shown_, place.aspect(), 0);
    board_view_.draw(shown_, beside_result(camera_.view(), layout.view, shown_.state), place);
  }
  surface_.end_frame();
  if (shown_.state.board && board_view_.settling()) {
    pacer_.note_news();
  }
  return true;
}

}  // namespace rally
