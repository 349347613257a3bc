// The viewer's window: the 3D view with the panels round it.
#pragma once

#include <functional>

#include "twin/lab/session_runner.hpp"
#include "twin/lab/tuning_start.hpp"
#include "viewer/scene/picture_wishes.hpp"

namespace rally {

class BoardDocument;

struct WindowOptions {
  std::function<bool()> should_close;  // asked every frame, as for Ctrl-C
  TuningStart tuning;
  double twin_speed = 1;                  // of a new match on the twin
  bool spectator = false;                 // its window is open from the start
  bool demo = false;                      // it invites the user to play
  const BoardDocument* edited = nullptr;  // if it opens in the editor
  PictureWishes picture;
  std::vector<std::string> tournament_files;        // if it opens on their results
  std::function<void(double seconds)> frame_drawn;  // for benchmarks, with the time that it took
};

// Runs until the window is closed, and a robot that was being fixed has its old values back.
// Throws std::runtime_error if it cannot be opened.
void run_window(SessionRunner& runner, const WindowOptions& options);

}  // namespace rally
