// The card for the robot, field or tile that the user has clicked, and its mark in the 3D view.
#pragma once

#include "viewer/panels/pane.hpp"
#include "viewer/scene/cameras/camera_rig.hpp"
#include "viewer/scene/picking.hpp"

namespace rally {

// For both, `pick` must be `still_there`.
void mark_pick(Pane& pane, const View& view, const Pick& pick, const Snapshot& snapshot);

// At the top right of `free`. Returns the place that it has taken.
Rect details_card(Pane& pane, const Rect& free, const Snapshot& snapshot, Pick& pick,
                  CameraRig& camera);

}  // namespace rally
