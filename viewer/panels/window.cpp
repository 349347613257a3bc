#include "viewer/panels/window.hpp"

#include <GLFW/glfw3.h>

#include <stdexcept>
#include <thread>
#include <utility>

#include "viewer/panels/desktop/settings_store.hpp"
#include "viewer/panels/desktop/window_frame.hpp"
#include "viewer/panels/editor/editor_view.hpp"
#include "viewer/panels/frame_pacer.hpp"
#include "viewer/panels/lobby/spectator_panels.hpp"
#include "viewer/panels/lobby/spectator_window.hpp"
#include "viewer/panels/loudspeaker.hpp"
#include "viewer/panels/surface.hpp"
#include "viewer/panels/view/flight_keys.hpp"
#include "viewer/panels/view/full_screen.hpp"
#include "viewer/panels/workspace.hpp"
#include "viewer/scene/sound_cues.hpp"

namespace rally {
namespace {

// A real board has played on behind a picture that stands still.
bool only_grew(const Snapshot& before, const Snapshot& now) {
  return now.source == Source::port &&
         now.timeline.end >= before.timeline.end + std::chrono::seconds(1);
}

class MainWindow {
 public:
  MainWindow(SessionRunner& runner, const WindowOptions& options)
      : surface_(store_.settings().window_width, store_.settings().window_height, "rallytwin",
                 [this](float width_px, float height_px) {
                   return presenting_
                              ? presentation_layout(width_px, height_px)
                              : layout_for(width_px, height_px, settings_->layout, monitor_scale());
                 }),
        frame_(surface_.handle(), store_.settings().layout),
        workspace_(options.tuning, lobby_start(runner, options), store_.settings(),
                   control_of(runner, options.twin_speed)),
        shown_(runner.latest()),
        heard_(shown_) {
    settings_ = &workspace_.shell().settings;
    if (options.edited != nullptr) {
      workspace_.editor().open(*options.edited);
    }
    if (!options.tournament_files.empty()) {
      workspace_.open_tournament(options.tournament_files);
    }
    workspace_.picture().start(options.picture, driver_quality());
    if (!store_.complaint().empty()) {
      workspace_.shell().toasts.warn(store_.complaint());
    }
  }

  // What the desktop asks of the window itself.
  void take_requests() {
    if (surface_.take_close_request()) {
      workspace_.ask_to_quit();
      if (surface_.iconified() && !workspace_.has_quit()) {
        glfwRestoreWindow(surface_.handle());
      }
    }
    if (const auto files = std::exchange(surface_.input().dropped, {}); !files.empty()) {
      workspace_.drop(files);
    }
  }

  // Now and then, so that a crash loses little, and when the window closes.
  void remember(bool closing) {
    constexpr double interval_s = 2;
    if (closing || (touched_s_ && glfwGetTime() > *touched_s_ + interval_s)) {
      touched_s_.reset();
      frame_.remember(workspace_.shell().settings);
      workspace_.shell().toasts.attempt([this] { store_.save(*settings_); });
    }
  }

  // False if there was nothing new to draw.
  bool show(const std::shared_ptr<const Snapshot>& snapshot, const CommandSink& send) {
    const double now_s = glfwGetTime();
    if (presenting_ != workspace_.view().presenting) {
      presenting_ = !presenting_;
      full_screen_.move_to(presenting_ ? monitor_of(surface_.handle()) : nullptr);
      pacer_.note_change();
    }
    workspace_.fly(flight_of_keys(surface_.handle()));
    sound(snapshot, now_s);
    const bool news =
        workspace_.advance(*snapshot, send, now_s - std::exchange(advanced_s_, now_s));
    const bool changed = snapshot != shown_ && workspace_.cares_about(*shown_, *snapshot);
    frame_.entitle(snapshot->title);
    if (surface_.input().any()) {
      touched_s_ = touched_s_.value_or(now_s);
    }
    if (surface_.input().any() || (changed && !only_grew(*shown_, *snapshot))) {
      pacer_.note_change();
    } else if (news || changed) {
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
  LobbyStart lobby_start(SessionRunner& runner, const WindowOptions& options) {
    return {.launch =
                [this, &runner, speed = options.twin_speed](const SessionSpec& spec) {
                  refuse_while_fixing();
                  runner.launch(spec, speed);
                },
            .monitors = monitor_names,
            .running = runner.spec(),
            .demo = options.demo,
            .spectator = {.open = options.spectator},
            .find_branch =
                [&runner](BoardTime time) { return branch_point(runner.replay_file(), time); }};
  }

  WindowControl control_of(SessionRunner& runner, double speed) {
    return {.has_session = [&runner] { return runner.is_open(); },
            .open_replay =
                [this, &runner, speed](const std::string& file) {
                  refuse_while_fixing();
                  runner.open_replay(file, speed);
                },
            .save_recording = [&runner](const std::string& file) { runner.save_copy(file); },
            .close_session =
                [this, &runner] {
                  refuse_while_fixing();
                  runner.close();
                },
            .make_room = [this](float scale) { return frame_.make_room(scale); },
            .open_table =
                [this, &runner, speed](const SessionSpec& spec) {
                  refuse_while_fixing();
                  runner.open_table(spec, speed);
                }};
  }

  void sound(const std::shared_ptr<const Snapshot>& snapshot, double now_s) {
    if (snapshot == heard_) {
      return;
    }
    if (!workspace_.view().muted && workspace_.shows_board()) {
      for (const Sound sound : sounds_between(*heard_, *snapshot, now_s - heard_s_)) {
        loudspeaker_.play(sound);
      }
    }
    heard_ = snapshot;
    heard_s_ = now_s;
  }

  void refuse_while_fixing() const {
    if (workspace_.tuning().jobs().fixing()) {
      throw std::runtime_error("a robot is being fixed; let that end first, or cancel it");
    }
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
    return settling || news || surface_.theme().lacks_letters();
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
    board_view_->draw(snapshot, workspace_.view().seen, place, workspace_.layers(),
                      workspace_.preview());
    return board_view_->settling();
  }

  SettingsStore store_{usual_settings_file()};
  const Settings* settings_ = &store_.settings();  // the workspace's, once there is one
  std::optional<double> touched_s_;                // first, since they were last saved
  bool presenting_ = false;
  Surface surface_;
  WindowFrame frame_;
  FullScreen full_screen_{surface_.handle()};
  // Each keeps its own floor, and is made when it is first shown.
  std::optional<BoardView> board_view_;
  std::optional<BoardView> bench_view_;
  std::optional<EditorView> editor_view_;
  Workspace workspace_;
  FramePacer pacer_;
  std::shared_ptr<const Snapshot> shown_;
  double advanced_s_ = glfwGetTime();
  Loudspeaker loudspeaker_;
  std::shared_ptr<const Snapshot> heard_;
  double heard_s_ = glfwGetTime();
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

// A new match keeps what the sliders have given a bot that stays in its seat.
void pass_on_weights(const Command& command, const SessionRunner& runner, MatchDialog& dialog) {
  const auto* act = std::get_if<command::Act>(&command);
  if (act != nullptr && std::holds_alternative<seat_action::Retune>(act->action) && runner.spec()) {
    SessionSpec running = *runner.spec();
    if (runner.relaunched()) {
      running.relay.reset();  // the dialog holds none that it has opened
    }
    dialog.note_running(running);
  }
}

}  // namespace

void run_window(SessionRunner& runner, const WindowOptions& options) {
  const SnapshotSource latest = [&runner] { return runner.latest(); };
  MainWindow main(runner, options);
  const CommandSink send = [&runner, &main](const Command& command) {
    runner.send(command);
    pass_on_weights(command, runner, main.workspace().lobby().dialog());
  };
  if (!runner.replay_file().empty()) {
    main.workspace().shell().note_recent(runner.replay_file());
  }
  SpectatorChoice& choice = main.workspace().lobby().spectator();
  Exporter& exporter = main.workspace().exporter();
  std::optional<SpectatorWindow> spectator;
  while (!main.workspace().has_quit() && !(options.should_close && options.should_close())) {
    // Vertical sync does not hold the rate down on every display.
    const double now_s = glfwGetTime();
    std::this_thread::sleep_for(std::chrono::duration<double>(
        std::max(main.pacer().wait_s(now_s), spectator ? spectator->pacer().wait_s(now_s) : 0)));
    glfwPollEvents();
    main.take_requests();
    main.remember(false);
    // A loop's next match would take the place of the one that is being exported.
    if (!exporter.is_open() && !main.workspace().shell().busy() && !exporter.working()) {
      runner.keep_looping();
    }
    main.surface().input().exposed |= exporter.work([&] { return runner.snapshots_aside(); });
    runner.set_onlookers(spectator                    ? Onlookers::present
                         : main.surface().iconified() ? Onlookers::none
                                                      : Onlookers::cursor);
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
    if (!main_drawn && !spectator_drawn && !exporter.working()) {
      const bool answer_due = main.workspace().tuning().jobs().answer_due();
      glfwWaitEventsTimeout(answer_due ? FramePacer::eager_poll_s : FramePacer::resting_poll_s);
    }
  }
  main.remember(true);
  spectator.reset();
  main.surface().select();
  end_fix(main.workspace(), latest, send);
  exporter.end_now();
}

}  // namespace rally
