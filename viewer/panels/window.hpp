// The viewer's window: the 3D view with the panels round it.
#pragma once

#include <functional>

#include "host/session/snapshot.hpp"
#include "twin/lab/tuning_start.hpp"

namespace rally {

struct WindowOptions {
  int width = 1280;
  int height = 720;
  std::function<bool()> should_close;  // asked every frame, as for Ctrl-C
  TuningStart tuning;
};

// Runs until the window is closed, and a robot that was being fixed has its old values back.
// Throws std::runtime_error if it cannot be opened.
void run_window(const SnapshotSource& latest, const CommandSink& send,
                const WindowOptions& options);

}  // namespace rally
