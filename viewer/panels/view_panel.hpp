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
  bool layers_open = false;
  bool help_open = false;
  bool programming = false;  // a hand or its cover lies below
  NoticeBoard notices;
  std::optional<Point> clicked_field;  // in this frame
};

// Over all of the pane that nothing else has taken. `slide` pans by a drag in its heights.
Touch move_camera(Pane& pane, OrbitCamera& camera, const std::function<void(float, float)>& slide);

// Of the left button, and it has not moved the camera.
bool is_steady_click(const Touch& touch);

// What the view has in every workspace: the banners and the help, and at the right of `row` its
// buttons.
void view_notices(Pane& pane, const Snapshot& snapshot, ViewSettings& view);
void view_buttons(Pane& pane, Rect row, ViewSettings& view);

void view_panel(Pane& pane, const Snapshot& snapshot, ViewSettings& view, const CommandSink& send);

}  // namespace rally
