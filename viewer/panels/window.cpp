#include "viewer/panels/window.hpp"

// Epoxy must come before any other header of OpenGL.
#include <epoxy/gl.h>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>

#include <cmath>
#include <stdexcept>
#include <thread>
#include <utility>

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

Viewport viewport_of(const Layout& layout, const Rect& view) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto pixels = [&](float points) {
    return static_cast<int>(std::round(points * layout.scale) * io.DisplayFramebufferScale.x);
  };
  const auto height_px = static_cast<int>(io.DisplaySize.y * io.DisplayFramebufferScale.y);
  return {pixels(view.x), height_px - pixels(view.bottom()), pixels(view.right()) - pixels(view.x),
          pixels(view.bottom()) - pixels(view.y)};
}

class Viewer {
 public:
  Viewer(DesktopWindow& window, Workspace& workspace)
      : window_(window),
        theme_(layout_of(window.handle()).scale),
        back_ends_(window.handle()),
        workspace_(workspace) {}

  // True if the picture would gain from another frame.
  bool draw(const Snapshot& snapshot, const CommandSink& send) {
    const Layout layout = layout_of(window_.handle());
    run_panels(layout, snapshot, send);
    // A slider's drive starts now, and not once the frame is on the screen.
    const bool news = workspace_.advance(snapshot, send, 0);

    // This is the background of every panel.
    const ImVec4 background = ImColor(packed(palette::panel));
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    const bool settling = draw_view(layout, snapshot);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_.handle());
    return settling || news;
  }

 private:
  bool draw_view(const Layout& layout, const Snapshot& snapshot) {
    if (workspace_.shows(TuningWorkspace::Page::bench)) {
      if (!bench_view_) {
        bench_view_.emplace();
      }
      const TuningWorkspace& tuning = workspace_.tuning();
      bench_view_->draw(tuning.scene(), tuning.camera(),
                        viewport_of(layout, TuningWorkspace::floor_place(layout)));
      return bench_view_->settling();
    }
    if (!workspace_.shows_board() || !snapshot.state.board) {
      return false;
    }
    if (!board_view_) {
      board_view_.emplace();
    }
    const ViewSettings& view = workspace_.view();
    board_view_->draw(snapshot, view.camera, viewport_of(layout, workspace_.view_place()),
                      view.layers, workspace_.preview());
    return board_view_->settling();
  }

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
  // Each keeps its own floor, and is made when it is first shown.
  std::optional<BoardView> board_view_;
  std::optional<BoardView> bench_view_;
  Workspace& workspace_;
};

// Closing the window must not leave a robot with values that were never verified.
void end_fix(Workspace& workspace, const SnapshotSource& latest, const CommandSink& send) {
  constexpr double patience_s = 20;
  const BenchJobs& jobs = workspace.tuning().jobs();
  if (!jobs.fixing()) {
    return;
  }
  jobs.fix()->cancel();
  send(command::SetPaused{false});
  const double deadline_s = glfwGetTime() + patience_s;
  while (jobs.fixing()) {
    if (glfwGetTime() > deadline_s) {
      throw std::runtime_error(
          "the robot that was being fixed did not confirm its old values; check its parameters");
    }
    jobs.fix()->update(*latest(), send);
    glfwWaitEventsTimeout(FramePacer::resting_poll_s);
  }
}

}  // namespace

void run_window(SessionRunner& runner, const WindowOptions& options) {
  const SnapshotSource latest = [&runner] { return runner.latest(); };
  const CommandSink send = [&runner](const Command& command) { runner.send(command); };
  DesktopWindow window(options.width, options.height);
  Workspace workspace(options.tuning);
  Viewer viewer(window, workspace);
  FramePacer pacer;
  std::shared_ptr<const Snapshot> shown = latest();
  double advanced_s = glfwGetTime();
  while (glfwWindowShouldClose(window.handle()) == GLFW_FALSE &&
         !(options.should_close && options.should_close())) {
    // Vertical sync does not hold the rate down on every display.
    std::this_thread::sleep_for(std::chrono::duration<double>(pacer.wait_s(glfwGetTime())));
    glfwPollEvents();
    runner.keep_looping();
    const std::shared_ptr<const Snapshot> snapshot = latest();
    const double now_s = glfwGetTime();
    const bool news = workspace.advance(*snapshot, send, now_s - std::exchange(advanced_s, now_s));
    if (window.input().any() || (snapshot != shown && workspace.cares_about(*shown, *snapshot))) {
      pacer.note_change();
    } else if (news) {
      pacer.note_news();
    }
    if (pacer.resting() || glfwGetWindowAttrib(window.handle(), GLFW_ICONIFIED) == GLFW_TRUE) {
      const bool answer_due = workspace.tuning().jobs().answer_due();
      glfwWaitEventsTimeout(answer_due ? FramePacer::eager_poll_s : FramePacer::resting_poll_s);
      continue;
    }
    pacer.note_frame(glfwGetTime());
    if (viewer.draw(*snapshot, send)) {
      pacer.note_news();
    }
    shown = snapshot;
  }
  end_fix(workspace, latest, send);
}

}  // namespace rally
