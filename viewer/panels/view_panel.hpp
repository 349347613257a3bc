// The 3D view's own controls: its buttons in the bar above it, and the cards, banners and minimap
// that lie over it. The rest of it moves the camera.
#pragma once

#include <functional>

#include "viewer/panels/notices.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/render/board_view.hpp"
#include "viewer/scene/cameras/camera_rig.hpp"
#include "viewer/scene/picking.hpp"

namespace rally {

struct ViewSettings {
  CameraRig camera;
  Layers layers;
  bool muted = false;
  View seen;  // in the latest frame, by all that was drawn and clicked in it
  Pick picked;
  bool cameras_open = false;
  bool layers_open = false;
  bool help_open = false;
  bool presenting = false;
  bool programming = false;  // a hand or its cover lies below
  bool ruling = false;       // clicks are the referee's
  NoticeBoard notices;
  std::optional<Point> clicked_field;  // in this frame

  // Fixes `seen` for a view that fills `place`.
  void look(const Snapshot& snapshot, const Rect& place);
};

// Both take all of the pane that nothing else has taken. `slide` pans by a drag in its heights.
Touch move_camera(Pane& pane, OrbitCamera& camera, const std::function<void(float, float)>& slide);
Touch move_camera(Pane& pane, CameraRig& camera, const Board& board);

// Of the left button, and it has not moved the camera.
bool is_steady_click(const Touch& touch);

// What the view has in every workspace: the banners, and the buttons at both ends of the bar.
// The latter returns the room between them.
void view_notices(Pane& pane, const Snapshot& snapshot, ViewSettings& view);
Rect view_buttons(Pane& bar, const Snapshot& snapshot, ViewSettings& view);

// After `look`.
void view_panel(Pane& pane, const Snapshot& snapshot, ViewSettings& view, const CommandSink& send);

}  // namespace rally
