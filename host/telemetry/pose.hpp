// A robot's exact place on the table.
#pragma once

#include <numbers>

#include "firmware/rules/geometry.hpp"

namespace rally {

inline constexpr double field_mm = 50;

// The centre of field (x, y) is at (50 x, 50 y) mm. The heading is anticlockwise from east.
struct Pose {
  double x_mm = 0;
  double y_mm = 0;
  double heading_rad = 0;
};

constexpr Pose pose_on(Point field, Direction heading) {
  return {field.x * field_mm, field.y * field_mm,
          (1 - static_cast<int>(heading)) * std::numbers::pi / 2};
}

}  // namespace rally
