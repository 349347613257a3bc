// The second window, for a projector. It keeps nothing of a snapshot but its public view.
#pragma once

#include <optional>

#include "viewer/panels/frame_pacer.hpp"
#include "viewer/panels/lobby/spectator_choice.hpp"
#include "viewer/panels/surface.hpp"
#include "viewer/panels/view/full_screen.hpp"
#include "viewer/scene/cameras/camera_rig.hpp"

namespace rally {

// The names of the monitors, in the order by which they are chosen.
std::vector<std::string> monitor_names();

// Any call may leave its surface selected.
class SpectatorWindow {
 public:
  SpectatorWindow();
  ~SpectatorWindow();
  SpectatorWindow(const SpectatorWindow&) = delete;
  SpectatorWindow& operator=(const SpectatorWindow&) = delete;

  // Moves to the monitor of `choice`, and notes there if the user has closed it or pressed Esc or
  // F11. Other input goes to its camera.
  void follow(SpectatorChoice& choice);

  // False if there was nothing new to draw.
  bool show(const Snapshot& present, const PictureStyle& style);

  [[nodiscard]] const FramePacer& pacer() const { return pacer_; }

 private:
  void move_to(std::optional<int> monitor);
  void steer(const InputFrame& input);

  Surface surface_;
  FullScreen full_screen_{surface_.handle()};
  BoardView board_view_;
  CameraRig camera_{{CameraKind::director}};
  InputFrame mouse_;  // as it was last
  double advanced_s_ = 0;
  FramePacer pacer_;
  Snapshot shown_;
  std::optional<int> monitor_;
};

}  // namespace rally
