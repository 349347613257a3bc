// What lies over the 3D view: its buttons, the banners and the help. The rest of it moves the
// camera.
#pragma once

#include "viewer/panels/notices.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/render/board_view.hpp"
#include "viewer/scene/orbit_camera.hpp"

namespace rally {

struct ViewSettings {
  OrbitCamera camera;
  Layers layers;
  bool help_open = false;
  NoticeBoard notices;
};

void view_panel(Pane& pane, const Snapshot& snapshot, ViewSettings& view);

}  // namespace rally
