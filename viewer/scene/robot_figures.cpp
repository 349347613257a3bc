#include "viewer/scene/robot_figures.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "host/telemetry/seat_colors.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

RobotLook look_of(const BoardState& state, Seat seat) {
  const Robot& robot = state.robots[seat];
  const TableRobot& table = state.table[seat];
  const bool parked = tile_of(table.at) == state.board->parking;
  if (robot.presence == Presence::absent) {
    return RobotLook::muted;
  }
  if (table.purpose == Purpose::park || (table.purpose == Purpose::detour && parked)) {
    // The rules may ready a robot for its next life while it is still driving home.
    const bool driving_home = !parked && state.progress.phase != Phase::starting;
    const bool dead = robot.presence == Presence::destroyed || robot.presence == Presence::out;
    return dead || driving_home ? RobotLook::wreck : RobotLook::muted;
  }
  const bool arrived = robot.playing() && table.at == robot.at;
  return table.purpose == Purpose::enter && !arrived ? RobotLook::muted : RobotLook::playing;
}

Color wash_of(const Snapshot& snapshot, const Figure& figure) {
  if (figure.look == RobotLook::wreck) {
    return rgb(0x1d1b1c) * 0.76F;
  }
  if (figure.look == RobotLook::muted) {
    return rgb(0x8797ad) * 0.55F;
  }
  const auto hurt = progress_of(snapshot, snapshot.state.moments[figure.seat].damaged, 0.6);
  if (!hurt && snapshot.state.robots[figure.seat].down) {
    return rgb(0x16233d) * 0.6F;
  }
  return rgb(0xfff0d8) * 0.85F * (1 - hurt.value_or(1));
}

}  // namespace

std::vector<Figure> figures_of(const Snapshot& snapshot) {
  std::vector<Figure> figures;
  for (Seat seat = 0; seat < max_robots; ++seat) {
    if (snapshot.state.table[seat].found) {
      const Pose& pose = snapshot.poses[seat];
      figures.push_back({seat, centre_of(pose), static_cast<float>(pose.heading_rad),
                         look_of(snapshot.state, seat), rgb(seat_colors[seat])});
    }
  }
  return figures;
}

std::optional<float> way_to_robot_mm(const std::vector<Figure>& figures, glm::vec2 start,
                                     glm::vec2 direction) {
  std::optional<float> nearest;
  for (const Figure& figure : figures) {
    const float along = glm::dot(figure.at - start, direction);
    const float aside = glm::dot(figure.at - start, left_of(direction));
    if (figure.look == RobotLook::playing && along > 0 && std::abs(aside) < body_radius_mm) {
      const float way = along - std::sqrt(body_radius_mm * body_radius_mm - aside * aside);
      nearest = std::min(way, nearest.value_or(way));
    }
  }
  return nearest;
}

void add_robot(Solids& solids, Sprites& sprites, const Snapshot& snapshot, const Figure& figure) {
  const glm::vec2 away = glm::normalize(shadow_offset(1));
  sprites.add(Sprite::robot_shadow, {figure.at + away * 14.0F, Sprites::floor_gap_mm},
              {away * 42.0F, 0}, {left_of(away) * 28.0F, 0}, white);
  solids.add(Model::robot,
             {{figure.at, 0}, figure.heading_rad, figure.color, wash_of(snapshot, figure)});
  sprites.label(digit_sprite(figure.seat + 1), {figure.at, robot_badge_height_mm}, 9.5F,
                figure.look == RobotLook::wreck ? figure.color : ink);
}

}  // namespace rally
