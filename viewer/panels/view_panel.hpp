// What lies over the 3D view: its buttons, the banners and the help. The rest of it moves the
// camera.
#pragma once

#include <functional>

#include "viewer/panels/notices.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/render/board_view.hpp"
#include "viewer/scene/orbit_camera.hpp"

namespace rally {

struct ViewSettings {
  OrbitCamera camera;
  Layers layers;
  bool help_open = false;
  bool programming = false;  // a hand or its cover lies below
  NoticeBoard notices;
  std::optional<Point> clicked_field;  // in this frame
};

// Over all of the pane that nothing else has taken. `slide` pans by a drag in its heights.
Touch move_camera(Pane& pane, OrbitCamera& camera, const std::function<void(float, float)>& slide);

void view_panel(Pane& pane, const Snapshot& snapshot, ViewSettings& view, const CommandSink& send);

}  // namespace rally
