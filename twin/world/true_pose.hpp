// Where a robot really is. Only the twin knows this, never the firmware.
#pragma once

#include <numbers>

#include "firmware/rules/geometry.hpp"
#include "twin/world/dimensions.hpp"

namespace rally {

// The centre of field (x, y) is at (50 x, 50 y) mm. The heading is anticlockwise from east.
struct TruePose {
  double x_mm = 0;
  double y_mm = 0;
  double heading_rad = 0;

  friend constexpr bool operator==(const TruePose&, const TruePose&) = default;
};

constexpr TruePose centred_on(Point field, Direction heading) {
  return {field.x * dimension::field_mm, field.y * dimension::field_mm,
          quarters_between(heading, Direction::east) * std::numbers::pi / 2};
}

struct FrameOffset {
  double along_mm = 0;
  double across_mm = 0;  // to the left
};

// An offset on the table, as a robot sees it that faces `heading`.
constexpr FrameOffset seen_facing(Direction heading, double east_mm, double north_mm) {
  const Point ahead = Point{}.towards(heading);
  return {east_mm * ahead.x + north_mm * ahead.y, north_mm * ahead.x - east_mm * ahead.y};
}

}  // namespace rally
