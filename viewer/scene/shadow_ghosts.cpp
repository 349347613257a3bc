#include "viewer/scene/shadow_ghosts.hpp"

#include <cmath>
#include <glm/geometric.hpp>

#include "host/telemetry/seat_colors.hpp"

namespace rally {
namespace {

constexpr float hidden_within_mm = 3;
constexpr double hidden_within_rad = 0.1;

}  // namespace

// A ghost that keeps up lies within its robot, where only its ring tells that it is there.
void add_shadow_ghosts(std::vector<Instance>& ghosts, Sprites& sprites, const Snapshot& snapshot) {
  for (const Seat seat : all_seats) {
    const std::optional<Pose>& pose = snapshot.shadow.ghosts[seat];
    if (!pose || snapshot.state.robots[seat].presence == Presence::absent) {
      continue;
    }
    const glm::vec2 at = centre_of(*pose);
    const Pose& robot = snapshot.poses[seat];
    const double turn_rad = std::remainder(pose->heading_rad - robot.heading_rad, 2 * pi);
    sprites.on_floor(Sprite::ring, at, 29, white * 0.8F);
    if (glm::distance(at, centre_of(robot)) > hidden_within_mm ||
        std::abs(turn_rad) > hidden_within_rad) {
      ghosts.push_back(
          {{at, 0}, static_cast<float>(pose->heading_rad), rgb(seat_colors[seat]), white * 0.25F});
    }
  }
}

}  // namespace rally
