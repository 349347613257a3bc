#include "viewer/panels/window.hpp"

// Epoxy must come before any other header of OpenGL.
#include <epoxy/gl.h>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>

#include <cmath>
#include <thread>

#include "viewer/panels/desktop_window.hpp"
#include "viewer/panels/frame_pacer.hpp"
#include "viewer/panels/workspace.hpp"

namespace rally {
namespace {

// Dear ImGui's ties to GLFW and OpenGL. Input goes through our own queue instead.
struct BackEnds {
  explicit BackEnds(GLFWwindow* window) {
    ImGui_ImplGlfw_InitForOpenGL(window, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
  }

  ~BackEnds() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
  }

  BackEnds(const BackEnds&) = delete;
  BackEnds& operator=(const BackEnds&) = delete;
};

Layout layout_of(GLFWwindow* window) {
  int width = 0;
  int height = 0;
  glfwGetWindowSize(window, &width, &height);
  return layout_for(static_cast<float>(width), static_cast<float>(height));
}

Viewport viewport_of(const Layout& layout) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto pixels = [&](float points) {
    return static_cast<int>(std::round(points * layout.scale) * io.DisplayFramebufferScale.x);
  };
  const Rect& view = layout.view;
  const auto height_px = static_cast<int>(io.DisplaySize.y * io.DisplayFramebufferScale.y);
  return {pixels(view.x), height_px - pixels(view.bottom()), pixels(view.right()) - pixels(view.x),
          pixels(view.bottom()) - pixels(view.y)};
}

class Viewer {
 public:
  explicit Viewer(DesktopWindow& window)
      : window_(window), theme_(layout_of(window.handle()).scale), back_ends_(window.handle()) {}

  void draw(const Snapshot& snapshot, const CommandSink& send) {
    const Layout layout = layout_of(window_.handle());
    run_panels(layout, snapshot, send);

    // This is the background of every panel.
    const ImVec4 background = ImColor(packed(palette::panel));
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (snapshot.state.board) {
      const ViewSettings& view = workspace_.view();
      board_view_.draw(snapshot, view.camera, viewport_of(layout), view.layers);
    }
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_.handle());
  }

 private:
  void run_panels(const Layout& layout, const Snapshot& snapshot, const CommandSink& send) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    if (layout.scale != theme_.scale()) {
      ImGui_ImplOpenGL3_DestroyFontsTexture();
      theme_.set_scale(layout.scale);
      ImGui_ImplOpenGL3_CreateFontsTexture();
    }
    WindowInput& input = window_.input();
    input.exposed = false;
    workspace_.frame(theme_, layout, input.queue.next_frame(), snapshot, send);
  }

  DesktopWindow& window_;
  Theme theme_;
  BackEnds back_ends_;
  BoardView board_view_;
  Workspace workspace_;
};

}  // namespace

void run_window(const SnapshotSource& latest, const CommandSink& send,
                const WindowOptions& options) {
  DesktopWindow window(options.width, options.height);
  Viewer viewer(window);
  FramePacer pacer;
  std::shared_ptr<const Snapshot> shown;
  while (glfwWindowShouldClose(window.handle()) == GLFW_FALSE &&
         !(options.should_close && options.should_close())) {
    // Vertical sync does not hold the rate down on every display.
    std::this_thread::sleep_for(std::chrono::duration<double>(pacer.wait_s(glfwGetTime())));
    glfwPollEvents();
    const std::shared_ptr<const Snapshot> snapshot = latest();
    if (snapshot != shown || window.input().any()) {
      pacer.note_change();
    }
    if (pacer.resting() || glfwGetWindowAttrib(window.handle(), GLFW_ICONIFIED) == GLFW_TRUE) {
      glfwWaitEventsTimeout(FramePacer::resting_poll_s);
      continue;
    }
    pacer.note_frame(glfwGetTime());
    viewer.draw(*snapshot, send);
    shown = snapshot;
  }
}

}  // namespace rally
