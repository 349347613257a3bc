// All that the commands need of the viewer, which a build may leave out.
#pragma once

#include <functional>
#include <string>

#include "host/session/playback.hpp"
#include "twin/lab/tuning_start.hpp"

namespace rally {

bool has_viewer();

// There is a viewer, and a display to open its window on.
bool has_display();

// Throws, with `advice` on what to do instead, unless a window can be opened.
void require_display(const std::string& advice);

// Returns when the window is closed, on an interrupt, or once `done` is true of a snapshot.
void show_window(Playback& playback, const std::function<bool(const Snapshot&)>& done = {},
                 const TuningStart& tuning = {});

struct PictureSettings {
  int width = 1280;
  int height = 720;
  bool from_above = false;
};

void export_picture(const Snapshot& snapshot, const PictureSettings& settings,
                    const std::string& file);

}  // namespace rally
