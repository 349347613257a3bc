// The pages of the tuning workspace, and the parts that they share.
#pragma once

#include "viewer/panels/bench/bench_jobs.hpp"
#include "viewer/panels/bench/run_player.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {

inline constexpr float results_height = 104;

// Strays, time and errors beside the pinned baseline.
void results_panel(Pane& pane, BenchJobs& jobs, BenchDesk& desk);

struct FloorSettings {
  OrbitCamera camera = bench_camera;
  float magnification = 5;
};

BenchScene scene_of(const BenchJobs& jobs, const RunPlayer& player, const FloorSettings& settings);

// What lies over the 3D floor.
void floor_panel(Pane& pane, const BenchScene& scene, FloorSettings& settings, RunPlayer& player);

// Where moves ended, against the circle that they must keep to.
void ends_panel(Pane& pane, const BenchJobs& jobs, bool& close_up);

// Both sensors' readings on one move of the worst run, and the controls that play it.
void traces_panel(Pane& pane, RunPlayer& player);

void sweep_panel(Pane& pane, BenchJobs& jobs, BenchDesk& desk);

// The stray budget and the effort, which take their room from the top of `rest`.
void search_choices(Pane& pane, Rect& rest, SearchChoice& chosen, bool enabled);

void search_panel(const Theme& theme, Rect place, BenchJobs& jobs, BenchDesk& desk);

// Of one robot, or of all.
Button store_button(const Snapshot& snapshot, std::optional<Seat> seat, bool enabled);

// Each robot's parameters and trims. Returns a robot that the user wants to fix.
std::optional<Seat> robots_panel(Pane& pane, const Snapshot& snapshot, const CommandSink& send,
                                 const BenchDesk& desk, bool may_send);

// The steps of "fix this robot", beside the live board.
void fix_panel(const Theme& theme, Rect place, BenchJobs& jobs, const Snapshot& snapshot,
               const CommandSink& send);

}  // namespace rally
