// The side panel of the tuning workspace: the sliders of the robots' parameters and of the twin's
// world, with undo and files, and the way to the running robots.
#pragma once

#include "viewer/panels/bench/bench_files.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/parameter_row.hpp"

namespace rally {

struct DeskView {
  bool world = false;                // and not the parameters
  std::vector<std::string> presets;  // listed when first shown
  Typing typing;
};

// `obstacle` is why nothing may be sent to the robots, or empty.
void desk_panel(const Theme& theme, const Layout& layout, BenchDesk& desk, DeskView& view,
                Shell& shell, const Snapshot& snapshot, const CommandSink& send,
                std::string_view obstacle);

}  // namespace rally
