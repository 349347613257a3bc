// The table from above in a corner of the 3D view, with the robots and what the camera sees.
#pragma once

#include <optional>

#include "viewer/panels/pane.hpp"
#include "viewer/scene/cameras/camera_rig.hpp"

namespace rally {

// Under the director it stays, and does not come and go with each shot.
bool minimap_helps(const CameraRig& camera, const Board& board);

// With its top left at the origin.
Rect minimap_size(const Board& board);

// Returns the place on the table that the user has clicked.
std::optional<glm::vec2> minimap(Pane& pane, const Rect& place, const Snapshot& snapshot,
                                 const View& view);

}  // namespace rally
