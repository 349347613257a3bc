// What every camera comes down to: a point that it looks at, from where, and through what lens.
// Unlike views, two of these can be mixed, so cameras glide.
#pragma once

#include "viewer/scene/view.hpp"

namespace rally {

inline constexpr float usual_lens_rad = 0.52F;
inline constexpr float headroom_mm = 70;  // that a robot or a flag needs

struct Viewpoint {
  glm::vec3 target{};
  float azimuth_rad = 0;    // 0 looks north; anticlockwise from above
  float elevation_rad = 0;  // of the eye over the target
  float distance_mm = 1;
  float lens_rad = usual_lens_rad;  // from the bottom of the picture to its top
  glm::vec2 shift{};                // of the picture, which perspective would leave off centre

  // From the target to the eye, as a unit vector.
  [[nodiscard]] glm::vec3 backwards() const;
  [[nodiscard]] glm::vec3 eye() const { return target + backwards() * distance_mm; }

  friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

// All of `table` lies within its depth.
View view_from(const Viewpoint& viewpoint, const Area& table, float aspect);

// That of `view_of`.
Viewpoint viewpoint_of(const OrbitCamera& camera, const Board& board, float aspect);

// The angle that points as `angle_rad` does, and is reached from `near_rad` the short way round.
float nearest_turn(float angle_rad, float near_rad);

// Azimuths are taken as they are, however many turns apart.
Viewpoint between(const Viewpoint& from, const Viewpoint& to, float share);

// About how far the picture moves from one to the other, in its heights.
float picture_gap(const Viewpoint& a, const Viewpoint& b);

// The part of `area` that is in sight, as a convex polygon; empty if there is none.
std::vector<glm::vec2> floor_in_sight(const View& view, const Area& area);

// From 0 to 1.
float share_in_sight(const View& view, const Area& area);

}  // namespace rally
