#include "viewer/panels/window.hpp"

#include <GLFW/glfw3.h>

#include <stdexcept>
#include <thread>
#include <utility>

#include "viewer/panels/editor/editor_view.hpp"
#include "viewer/panels/frame_pacer.hpp"
#include "viewer/panels/lobby/spectator_window.hpp"
#include "viewer/panels/surface.hpp"
#include "viewer/panels/workspace.hpp"

namespace rally {
namespace {

class MainWindow {
 public:
  MainWindow(SessionRunner& runner, const WindowOptions& options)
      : surface_(options.width, options.height, "rallytwin",
                 [](float width_px, float height_px) { return layout_for(width_px, height_px); }),
        workspace_(options.tuning,
                   {.launch = [this, &runner, speed = options.twin_speed](
                                  const SessionSpec& spec) { launch(runner, spec, speed); },
                    .monitors = monitor_names,
                    .running = runner.spec(),
                    .demo = options.demo,
                    .spectator = {.open = options.spectator},
                    .find_branch = std::bind_front(branch_point, options.replay_file)}),
        shown_(runner.latest()) {
    if (options.edited != nullptr) {
      workspace_.editor().open(*options.edited);
    }
    workspace_.picture().start(options.picture, driver_quality());
  }

  // False if there was nothing new to draw.
  bool show(const std::shared_ptr<const Snapshot>& snapshot, const CommandSink& send) {
    const double now_s = glfwGetTime();
    const bool news =
        workspace_.advance(*snapshot, send, now_s - std::exchange(advanced_s_, now_s));
    if (surface_.input().any() ||
        (snapshot != shown_ && workspace_.cares_about(*shown_, *snapshot))) {
      pacer_.note_change();
    } else if (news) {
      pacer_.note_news();
    }
    if (pacer_.resting() || surface_.iconified()) {
      return false;
    }
    pacer_.note_frame(glfwGetTime());
    if (draw(*snapshot, send)) {
      pacer_.note_news();
    }
    shown_ = snapshot;
    return true;
  }

  Surface& surface() { return surface_; }
  Workspace& workspace() { return workspace_; }
  [[nodiscard]] const FramePacer& pacer() const { return pacer_; }

 private:
  void launch(SessionRunner& runner, const SessionSpec& spec, double twin_speed) const {
    if (workspace_.tuning().jobs().fixing()) {
      throw std::runtime_error("a robot is being fixed; let that end first, or cancel it");
    }
    runner.launch(spec, twin_speed);
  }

  // True if the picture would gain from another frame.
  bool draw(const Snapshot& snapshot, const CommandSink& send) {
    const Layout layout = surface_.begin_frame();
    workspace_.frame(surface_.theme(), layout, surface_.input().queue.next_frame(), snapshot, send);
    // A slider's drive starts now, and not once the frame is on the screen.
    const bool news = workspace_.advance(snapshot, send, 0);
    const bool settling = draw_view(layout, snapshot);
    surface_.end_frame(workspace_.shows_board() && snapshot.state.board
                           ? Surface::viewport_of(layout, workspace_.view_place())
                           : std::optional<Viewport>());
    return settling || news;
  }

  void restyle(std::optional<BoardView>& view) {
    const PictureStyle style = workspace_.picture().style();
    (view ? *view : view.emplace(style)).set_style(style);
  }

  bool draw_view(const Layout& layout, const Snapshot& snapshot) {
    if (workspace_.shows_editor()) {
      if (!editor_view_) {
        editor_view_.emplace();
      }
      return editor_view_->draw(workspace_.editor(),
                                Surface::viewport_of(layout, EditorWorkspace::canvas_place(layout)),
                                workspace_.picture().style());
    }
    if (workspace_.shows(TuningWorkspace::Page::bench)) {
      restyle(bench_view_);
      const TuningWorkspace& tuning = workspace_.tuning();
      const Viewport floor = Surface::viewport_of(layout, TuningWorkspace::floor_place(layout));
      bench_view_->draw(tuning.scene(),
                        view_of(tuning.camera(), focus_of(tuning.scene()), floor.aspect()), floor);
      return bench_view_->settling();
    }
    if (!workspace_.shows_board() || !snapshot.state.board) {
      return false;
    }
    restyle(board_view_);
    const Viewport place = Surface::viewport_of(layout, workspace_.view_place());
    board_view_->draw(snapshot,
                      view_of(workspace_.view().camera, *snapshot.state.board, place.aspect()),
                      place, workspace_.layers(), workspace_.preview());
    return board_view_->settling();
  }

  Surface surface_;
  // Each keeps its own floor, and is made when it is first shown.
  std::optional<BoardView> board_view_;
  std::optional<BoardView> bench_view_;
  std::optional<EditorView> editor_view_;
  Workspace workspace_;
  FramePacer pacer_;
  std::shared_ptr<const Snapshot> shown_;
  double advanced_s_ = glfwGetTime();
};

// Opens, moves, draws or closes it. False if it drew nothing.
bool show_spectator(std::optional<SpectatorWindow>& window, SpectatorChoice& choice,
                    const SessionRunner& runner, const PictureStyle& style) {
  if (choice.open && !window) {
    window.emplace();
  }
  if (choice.open) {
    window->follow(choice);
  }
  if (!choice.open) {
    window.reset();
  }
  return window && window->show(*runner.present(), style);
}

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
  MainWindow main(runner, options);
  SpectatorChoice& choice = main.workspace().lobby().spectator();
  std::optional<SpectatorWindow> spectator;
  while (!main.workspace().has_quit() && !(options.should_close && options.should_close())) {
    // Vertical sync does not hold the rate down on every display.
    const double now_s = glfwGetTime();
    std::this_thread::sleep_for(std::chrono::duration<double>(
        std::max(main.pacer().wait_s(now_s), spectator ? spectator->pacer().wait_s(now_s) : 0)));
    glfwPollEvents();
    if (main.surface().take_close_request()) {
      main.workspace().ask_to_quit();
    }
    runner.keep_looping();
    const double start_s = glfwGetTime();
    const bool main_drawn = main.show(latest(), send);
    if (main_drawn && options.frame_drawn) {
      options.frame_drawn(glfwGetTime() - start_s);
    }
    const SpectatorChoice before = choice;
    const bool spectator_drawn =
        show_spectator(spectator, choice, runner, main.workspace().picture().style());
    main.surface().select();
    main.surface().input().exposed |= choice != before;
    if (!main_drawn && !spectator_drawn) {
      const bool answer_due = main.workspace().tuning().jobs().answer_due();
      glfwWaitEventsTimeout(answer_due ? FramePacer::eager_poll_s : FramePacer::resting_poll_s);
    }
  }
  spectator.reset();
  main.surface().select();
  end_fix(main.workspace(), latest, send);
}

}  // namespace rally
