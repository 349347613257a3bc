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

}  // namespace rally
