// The button that names the camera, and the list in which it and its robot are chosen.
#pragma once

#include "viewer/panels/pane.hpp"
#include "viewer/panels/shortcuts.hpp"
#include "viewer/scene/cameras/camera_rig.hpp"

namespace rally {

constexpr Shortcut shortcut_of(CameraKind kind) {
  return static_cast<Shortcut>(static_cast<int>(Shortcut::spectator_camera) +
                               static_cast<int>(kind));
}

// A badge for each robot, to be followed. True when one is clicked.
bool robot_choice(Pane& pane, const Rect& row, const BoardState& state, CameraRig& camera);

void camera_menu(Pane& pane, const Rect& rect, const BoardState& state, CameraRig& camera,
                 bool& open);

// False if the shortcut is none of a camera's.
bool perform_camera_key(Shortcut shortcut, const BoardState& state, CameraRig& camera);

}  // namespace rally
