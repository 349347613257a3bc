// The editor's camera. It holds still while the board changes shape under the pointer.
#pragma once

#include <optional>

#include "viewer/scene/view.hpp"

namespace rally {

class EditorCamera {
 public:
  // Shows all of the board, with room round it to add tiles.
  void fit(const Board& board);
  // After an edit that has moved all of the board's coordinates by `moved_mm`.
  void follow(const Board& board, glm::vec2 moved_mm);

  [[nodiscard]] bool in_3d() const { return orbit_.elevation_rad < pi / 2; }
  void set_3d(bool on);
  // Only in 3D. Drags are as for `orbit`.
  void circle(float dx, float dy);

  // Spots are as `View::on_screen` counts. The floor under `from` comes to lie under `to`.
  void slide(glm::vec2 from, glm::vec2 to);
  void zoom_at(glm::vec2 spot, float wheel_steps);
  // Near enough to make out single fields, unless it is already.
  void go_to(Point field);

  void set_aspect(float aspect) { aspect_ = aspect; }
  [[nodiscard]] View view() const { return view_of(orbit_, focus_, aspect_); }
  // None above the horizon.
  [[nodiscard]] std::optional<glm::vec2> floor_at(glm::vec2 spot) const;

 private:
  void pan_by(glm::vec2 way_mm);
  [[nodiscard]] float zoom_for(float fields_high) const;

  OrbitCamera orbit_{.azimuth_rad = 0, .elevation_rad = pi / 2};
  Area focus_;
  float aspect_ = 1;
};

}  // namespace rally
