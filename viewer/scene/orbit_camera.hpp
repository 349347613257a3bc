// A camera that circles a point on the table. Its settings are relative to a view that just fits
// the whole board, so the default suits any board in any window.
#pragma once

#include "viewer/scene/table_space.hpp"

namespace rally {

struct OrbitCamera {
  float azimuth_rad = 0.36F;   // 0 looks north; anticlockwise from above
  float elevation_rad = 0.8F;  // above the table
  float zoom = 1.0F;           // larger is nearer
  float pan_x_mm = 0.0F;       // from the middle of the board
  float pan_y_mm = 0.0F;

  friend bool operator==(const OrbitCamera&, const OrbitCamera&) = default;
};

// Drags are in viewport heights, with y down, and the table follows the pointer. The camera stays
// above the table and looks at a point of it.
void orbit(OrbitCamera& camera, float dx, float dy);
void pan(OrbitCamera& camera, const Board& board, float dx, float dy);
void pan(OrbitCamera& camera, const Area& focus, float dx, float dy);

// Positive steps move nearer.
void zoom(OrbitCamera& camera, float wheel_steps);

}  // namespace rally
