// A camera that circles a point on the table. Its settings are relative to a view that just fits
// the whole board, so the default suits any board in any window.
#pragma once

namespace rally {

struct OrbitCamera {
  float azimuth_rad = 0.0F;     // 0 looks north; anticlockwise from above
  float elevation_rad = 0.85F;  // above the table
  float zoom = 1.0F;            // larger is nearer
  float pan_x_mm = 0.0F;        // from the middle of the board
  float pan_y_mm = 0.0F;

  friend bool operator==(const OrbitCamera&, const OrbitCamera&) = default;
};

}  // namespace rally
