#include "viewer/scene/cues.hpp"

#include <glm/geometric.hpp>

#include "host/doctor/checkup.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

// Steps of the golden angle and ratio scatter things evenly, and the same way every time.
glm::vec2 scattered(int number) {
  return unit(2.39996F * number);
}

float varied(int number) {
  return glm::fract(0.618F * number);
}

float fading(float progress) {
  return 1 - progress * progress;
}

void add_ripple(Sprites& sprites, glm::vec2 at, float progress, float reach_mm, Color color) {
  sprites.on_floor(Sprite::ring, at, glm::mix(24.0F, reach_mm, std::sqrt(progress)),
                   color * fading(progress));
}

void add_lost_mark(Sprites& sprites, const Snapshot& snapshot, const Figure& figure) {
  const TableRobot& table = snapshot.state.table[figure.seat];
  const glm::vec2 place = centre_of(table.trip ? table.trip->destination() : table.at);
  const Direction heading =
      table.trip ? table.trip->motion.heading_after(table.trip->heading) : table.heading;
  sprites.on_floor(Sprite::disc, place, 25, figure.color * 0.55F);
  sprites.on_floor(Sprite::ring, place, 27, white);
  sprites.on_floor(Sprite::arrowhead, place, 13, white, angle_of(heading));
  add_ripple(sprites, place, cycle(snapshot, 1), 48, figure.color);
  sprites.facing_camera(Sprite::arrowhead, {place, 84 + 6 * std::sin(2 * pi * cycle(snapshot, 1))},
                        14, figure.color, -pi / 2);
}

void add_smoke(Sprites& sprites, const Snapshot& snapshot, const Figure& figure) {
  constexpr int puffs = 5;
  for (int puff = 0; puff < puffs; ++puff) {
    const float age = glm::fract(cycle(snapshot, 2.4) + static_cast<float>(puff) / puffs);
    const glm::vec2 drift = scattered(puff) * (4 + 6 * age) + glm::vec2(16 * age * age, 0);
    sprites.facing_camera(Sprite::smoke, {figure.at + drift, 56 + 48 * age}, 7 + 14 * age,
                          rgb(0xb9bcc2) * 0.65F * std::sin(pi * std::sqrt(age)), puff + age);
  }
}

// A ball of fire that turns to smoke, a shock wave, and pieces of the robot.
void add_blast(Solids& solids, Sprites& sprites, const Figure& figure, float progress) {
  const glm::vec3 heart{figure.at, 28};
  const glm::vec3 in_front = heart + glm::normalize(sprites.view().eye - heart) * 30.0F;
  const float spread = std::sqrt(progress);
  add_ripple(sprites, figure.at, progress, 95, rgb(0xffc27a) * (1 - progress));
  for (int puff = 0; puff < 9; ++puff) {
    const float cooled = glm::smoothstep(0.1F, 0.55F + 0.4F * varied(puff), progress);
    const Color color = glm::mix(rgb(puff % 2 == 0 ? 0xff7a1a : 0xffc23d), rgb(0x35333a), cooled);
    const glm::vec3 way{scattered(puff) * 24.0F, 36 * varied(puff * 3) - 8 + 22 * progress};
    sprites.facing_camera(Sprite::smoke, in_front + way * spread, 13 + 17 * spread,
                          color * fading(progress), puff + progress);
  }
  sprites.facing_camera(Sprite::glow, in_front, 35 + 45 * spread,
                        as_light(rgb(0xffc070)) * (1 - spread));
  add_sparks(sprites, in_front, {}, progress);
  for (int piece = 0; piece < 10; ++piece) {
    const float height_mm = 30 + progress * (70 + 90 * varied(piece * 3) - 190 * progress);
    solids.add(Model::debris, {.position = {figure.at + scattered(piece) * 75.0F * spread,
                                            std::max(height_mm, 1.0F)},
                               .heading_rad = 2.4F * piece,
                               .tint = figure.color,
                               .stretch = glm::vec3(std::min(5 * (1 - progress), 1.0F)),
                               .roll_rad = 14 * spread + piece});
  }
}

// A column of light waits on the field at which a robot comes into play, and fades round it.
void add_return(Sprites& sprites, const Snapshot& snapshot, const Figure& figure) {
  const TableRobot& table = snapshot.state.table[figure.seat];
  const Robot& robot = snapshot.state.robots[figure.seat];
  if (table.purpose != Purpose::enter || !robot.playing()) {
    return;
  }
  const BoardTime arrival =
      table.trip_since + std::chrono::milliseconds(table.last_report.duration_ms);
  const bool waits = figure.look == RobotLook::muted || snapshot.time < arrival;
  const float strength = waits ? progress_of(snapshot, table.purpose_since, 0.5).value_or(1)
                               : fading(progress_of(snapshot, arrival, 1.4).value_or(1));
  if (strength <= 0) {
    return;
  }
  const glm::vec2 at = centre_of(robot.at);
  const Color light = glm::mix(figure.color, white, 0.3F) * Color(1, 1, 1, 0.5F) * strength;
  constexpr int sides = 20;
  for (int side = 0; side < sides; ++side) {
    const glm::vec2 from = unit(2 * pi * side / sides) * 24.0F;
    const glm::vec2 to = unit(2 * pi * (side + 1) / sides) * 24.0F;
    const glm::vec3 across{(to - from) / 2.0F, 0};
    const glm::vec2 middle = at + (from + to) / 2.0F;
    sprites.strip(Sprite::column, {{middle, 0}, across, light, 0.06F},
                  {{middle, 95}, across, light, 0.95F});
  }
  for (int ring = 0; ring < 3; ++ring) {
    const float age = glm::fract(cycle(snapshot, 1.5) + ring / 3.0F);
    sprites.label(Sprite::ring, {at, 1 + 80 * age}, 28, light * (1 - age));
  }
}

void add_repair(Sprites& sprites, const Figure& figure, float progress) {
  for (int sign = 0; sign < 4; ++sign) {
    const glm::vec3 at{figure.at + scattered(sign) * 24.0F, 25 + 25 * varied(sign) + 40 * progress};
    sprites.facing_camera(Sprite::plus, at, 8, rgb(0x6dffb0) * fading(progress));
  }
}

void add_confetti(Sprites& sprites, const Figure& figure, float progress) {
  for (int piece = 0; piece < 22; ++piece) {
    const float speed = 0.4F + 0.6F * varied(piece * 7);
    const glm::vec3 at{figure.at + scattered(piece) * 62.0F * speed * std::sqrt(progress),
                       55 + progress * (190 * (1.3F - speed) - 130 * progress)};
    const Color color = piece % 3 == 0 ? white : figure.color;
    sprites.facing_camera(Sprite::band, at, 3.6F, color * fading(progress), piece + 9 * progress);
  }
}

}  // namespace

void add_trip_leds(Sprites& sprites, const TableRobot& robot) {
  for (int number = 0; robot.trip && number <= robot.trip->motion.fields; ++number) {
    sprites.on_floor(Sprite::leds_on, centre_of(robot.trip->field(number)), half_field_mm, white);
  }
}

void add_blink_leds(Sprites& sprites, const Snapshot& snapshot) {
  const auto tile = snapshot.checkup ? snapshot.checkup->lit_tile : std::nullopt;
  for (int number = 0; tile && number < fields_per_tile; ++number) {
    sprites.on_floor(Sprite::leds_on, centre_of(field_of(*tile, number)), half_field_mm, white);
  }
}

void add_floor_cues(Sprites& sprites, const Snapshot& snapshot, const Figure& figure) {
  const TableRobot& table = snapshot.state.table[figure.seat];
  const Moments& moments = snapshot.state.moments[figure.seat];
  if (table.lost) {
    add_lost_mark(sprites, snapshot, figure);
  }
  if (const auto progress = progress_of(snapshot, moments.damaged, 0.7)) {
    add_ripple(sprites, figure.at, *progress, 42, rgb(0xff4530));
  }
  if (const auto progress = progress_of(snapshot, moments.took_checkpoint, 1.2)) {
    add_ripple(sprites, figure.at, *progress, 85, white);
    add_ripple(sprites, figure.at, *progress, 65, figure.color);
  }
}

void add_air_cues(Solids& solids, Sprites& sprites, const Snapshot& snapshot,
                  const Figure& figure) {
  const Moments& moments = snapshot.state.moments[figure.seat];
  if (figure.look == RobotLook::wreck) {
    add_smoke(sprites, snapshot, figure);
    const BoardTime since = snapshot.state.table[figure.seat].purpose_since;
    if (const auto progress = progress_of(snapshot, since, 1.2)) {
      add_blast(solids, sprites, figure, *progress);
    }
  }
  add_return(sprites, snapshot, figure);
  if (figure.look == RobotLook::playing && snapshot.state.robots[figure.seat].down) {
    sprites.facing_camera(Sprite::power, {figure.at, 88}, 15, rgb(0x8fd4ff));
  }
  if (const auto progress = progress_of(snapshot, moments.repaired, 1.4)) {
    add_repair(sprites, figure, *progress);
  }
  if (const auto progress = progress_of(snapshot, moments.took_checkpoint, 1.8)) {
    add_confetti(sprites, figure, *progress);
  }
}

void add_sparks(Sprites& sprites, glm::vec3 source, glm::vec2 direction, float progress) {
  const Color color = rgb(0xffd873) * fading(progress);
  sprites.facing_camera(Sprite::glow, source, 26, as_light(color));
  for (int spark = 0; spark < 12; ++spark) {
    const glm::vec3 velocity{(scattered(spark) + direction * 0.7F) * (18 + 20 * varied(spark * 3)),
                             15 + 50 * varied(spark * 7)};
    const auto place = [&](float age) {
      return source + velocity * age - glm::vec3(0, 0, 26 * age * age);
    };
    sprites.ray(place(progress), place(progress + 0.22F), 1.4F, color);
  }
}

}  // namespace rally
