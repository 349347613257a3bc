#include "viewer/scene/robot_figures.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "host/telemetry/motion_estimate.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/scene/robot_model.hpp"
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

// The eyes look into a turn, blink, and show how the robot fares.
void add_eyes(Sprites& sprites, const Snapshot& snapshot, const Figure& figure,
              const Instance& body) {
  const Moments& moments = snapshot.state.moments[figure.seat];
  const std::optional<Trip>& trip = snapshot.state.table[figure.seat].trip;
  const MotionKind motion = trip ? trip->motion.kind : MotionKind::centre;
  const float glance_mm = motion == MotionKind::left ? 2 : (motion == MotionKind::right ? -2 : 0);
  const bool blinks = cycle(snapshot, 3.7 + 0.43 * figure.seat) > 0.965F;
  const bool asleep = snapshot.state.robots[figure.seat].down;
  Sprite sprite = Sprite::eye;
  Color color = rgb(0xb8f6ff);
  float height_mm = blinks || asleep ? 0.9F : 4.6F;
  if (figure.look == RobotLook::wreck || progress_of(snapshot, moments.damaged, 1)) {
    sprite = Sprite::cross;
    color = rgb(0xff6a55);
    height_mm = 4.6F;
  } else if (progress_of(snapshot, std::max(moments.took_checkpoint, moments.repaired), 2.5)) {
    sprite = Sprite::happy_eye;
    height_mm = 4.6F;
  }
  const glm::mat3 turn = body.turn();
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 place = visor_centre + glm::vec3(0, 4.8F * side + glance_mm, 0);
    sprites.add(sprite, body.position + turn * place, turn[1] * 4.6F, turn[2] * height_mm, color);
  }
}

void add_own_marks(Sprites& sprites, const Figure& figure, float height_mm) {
  sprites.on_floor(Sprite::ring, figure.at, 27, figure.color);
  sprites.on_floor(Sprite::arrowhead, figure.at + unit(figure.heading_rad) * 27.0F, 9, white,
                   figure.heading_rad);
  const glm::vec3 place{figure.at, height_mm + 2 + 10 * sprites.view().up.z};
  sprites.facing_camera(Sprite::disc, place, 11, figure.color);
  sprites.facing_camera(Sprite::disc, place, 8.5F, white);
  sprites.facing_camera(digit_sprite(figure.seat + 1), place, 7, ink);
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

bool carries_camera(const Figure& figure, const View& view) {
  return view.eye.z < 80 && glm::distance(glm::vec2(view.eye), figure.at) < half_field_mm;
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

void add_robot(Solids& solids, Sprites& sprites, const Snapshot& snapshot, const Figure& figure,
               std::optional<float> own_height_mm) {
  if (carries_camera(figure, sprites.view())) {
    return;
  }
  const Instance body{{figure.at, 0}, figure.heading_rad, figure.color, wash_of(snapshot, figure)};
  solids.add(robot_model(figure.seat), body);
  if (own_height_mm) {
    return add_own_marks(sprites, figure, *own_height_mm);
  }
  solids.add(Model::wheel, wheel_of(body, 1));
  solids.add(Model::wheel, wheel_of(body, -1));
  add_eyes(sprites, snapshot, figure, body);
  const Sprite number = digit_sprite(figure.seat + 1);
  const Color color = figure.look == RobotLook::wreck ? figure.color : ink;
  const glm::mat3 turn = body.turn();
  sprites.label(number, {figure.at, robot_badge_height_mm}, 8.8F, color);
  sprites.add(number, body.position + turn * back_plate_centre, turn[1] * -5.6F, turn[2] * 5.6F,
              color);
}

void add_estimated_pose(Sprites& sprites, const Snapshot& snapshot, const Figure& figure) {
  constexpr int steps = 20;
  constexpr float line_mm = 1;
  constexpr float radius_mm = robot_reach_mm + 1;
  const BoardState& state = snapshot.state;
  const Pose pose = estimate_pose(state.table[figure.seat], state.known_until(snapshot.time));
  const Color color = glm::mix(figure.color, white, 0.6F);
  const auto point = [&](int step, float z) {
    const auto angle_rad = static_cast<float>(pose.heading_rad) + 2 * pi * step / steps;
    return glm::vec3(centre_of(pose) + unit(angle_rad) * radius_mm, z);
  };
  for (const float z : {line_mm, robot_badge_height_mm + 2}) {
    for (int step = 0; step < steps; ++step) {
      sprites.ray(point(step, z), point(step + 1, z), line_mm, color);
    }
    // A beak tells its front.
    const glm::vec3 beak = glm::mix(point(steps / 2, z), point(0, z), 1.22F);
    sprites.ray(point(-2, z), beak, line_mm, color);
    sprites.ray(point(2, z), beak, line_mm, color);
  }
  for (const int step : {2, 7, 13, 18}) {
    sprites.ray(point(step, line_mm), point(step, robot_badge_height_mm + 2), line_mm, color);
  }
}

}  // namespace rally
