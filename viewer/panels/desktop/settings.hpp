// What the window remembers between runs. A new member needs only its line in `each_setting`.
#pragma once

#include <string>
#include <vector>

#include "viewer/panels/layout.hpp"
#include "viewer/scene/cameras/camera_choice.hpp"
#include "viewer/scene/layers.hpp"
#include "viewer/scene/quality.hpp"

namespace rally {

inline constexpr std::size_t most_recent_files = 12;

struct Settings {
  int window_width = 1280;
  int window_height = 720;
  LayoutChoice layout;
  Quality quality = Quality::automatic;
  std::vector<std::string> models;        // each as `--model` takes it
  std::vector<std::string> recent_files;  // the latest first
  std::string last_folder;                // of the file dialog
  std::vector<std::string> plots{"progress", "damage", "correction", "move_time"};
  CameraKind camera = CameraKind::spectator;
  Layers layers;  // but for the heat map and the potential field
  bool muted = false;
};

// Calls `visit` with each member's name in the file and the member. A number also has its least and
// greatest value, and an enumeration an array of its names. Bools and strings need no more.
template <class Visitor>
void each_setting(Settings& settings, Visitor& visit) {
  visit("window_width", settings.window_width, min_window_width, 16384);
  visit("window_height", settings.window_height, min_window_height, 16384);
  visit("scale_percent", settings.layout.scale_percent, 0, max_scale_percent);
  visit("side_panel_width", settings.layout.side_width, min_side_width, max_side_width);
  visit("lower_panel_percent", settings.layout.lower_percent, min_lower_percent, max_lower_percent);
  visit("quality", settings.quality, quality_names);
  visit("models", settings.models);
  visit("recent_files", settings.recent_files);
  visit("last_folder", settings.last_folder);
  visit("plots", settings.plots);
  visit("camera", settings.camera, camera_words);
  visit("trails", settings.layers.trails);
  visit("paths_ahead", settings.layers.paths_ahead);
  visit("estimated_poses", settings.layers.estimated_poses);
  visit("leds", settings.layers.leds);
  visit("minimap", settings.layers.minimap);
  visit("muted", settings.muted);
}

}  // namespace rally
