#include "twin/world/traction.hpp"

#include <algorithm>
#include <cmath>

namespace rally {
namespace {

// A tyre that rides up on an edge is assumed to slip by this much.
constexpr double edge_slip = 0.5;

}  // namespace

std::optional<Traction> Traction::of(const Condition& condition, const FloorFlaws& floor) {
  const bool slippery = condition.dirt_percent > 0 && condition.dirt_slip_percent > 0;
  if (slippery || condition.backlash_steps > 0 || condition.seam_step_mm > 0) {
    return Traction(condition, floor);
  }
  return std::nullopt;
}

Traction::Traction(const Condition& condition, const FloorFlaws& floor)
    : floor_(floor),
      half_play_steps_(condition.backlash_steps / 2),
      grip_on_dirt_(1 - condition.dirt_slip_percent / 100) {}

void Traction::roll(int left, int right, Wheels& wheels) {
  const TruePose& pose = wheels.pose();
  const double left_x_mm = -wheels.ahead_y() * dimension::wheel_base_mm / 2;
  const double left_y_mm = wheels.ahead_x() * dimension::wheel_base_mm / 2;
  wheels.roll(left, right, grip(left_, left, {pose.x_mm + left_x_mm, pose.y_mm + left_y_mm}),
              grip(right_, right, {pose.x_mm - left_x_mm, pose.y_mm - left_y_mm}));
}

void Traction::lift() {
  left_ = {.play_steps = left_.play_steps};
  right_ = {.play_steps = right_.play_steps};
}

double Traction::grip(Tyre& tyre, int direction, FloorSpot spot) const {
  const double motor_steps = tyre.play_steps + direction;
  tyre.play_steps = std::clamp(motor_steps, -half_play_steps_, half_play_steps_);
  const double turned = std::abs(motor_steps - tyre.play_steps);

  meet_seam(tyre, spot);
  const double slipped_mm = std::min(tyre.climb_mm, edge_slip * turned * dimension::step_mm);
  tyre.climb_mm -= slipped_mm;
  const double rolled = turned - slipped_mm / dimension::step_mm;
  return floor_.is_dirty(spot) ? rolled * grip_on_dirt_ : rolled;
}

void Traction::meet_seam(Tyre& tyre, FloorSpot spot) const {
  const TilePoint tile = FloorFlaws::tile_under(spot);
  if (tyre.tile && tile != *tyre.tile) {
    const double rise_mm =
        std::max(0.0, floor_.height_mm(tile, spot) - floor_.height_mm(*tyre.tile, spot));
    // From where a wheel touches the edge to where it stands on it.
    const double ride_mm = std::sqrt(rise_mm * (dimension::wheel_diameter_mm - rise_mm));
    tyre.climb_mm = edge_slip * ride_mm;
  }
  tyre.tile = tile;
}

}  // namespace rally
