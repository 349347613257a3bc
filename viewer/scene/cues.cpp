#include "viewer/scene/cues.hpp"

#include <glm/geometric.hpp>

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
    sprites.facing_camera(Sprite::soft_disc, {figure.at + drift, 56 + 48 * age}, 7 + 14 * age,
                          rgb(0xb9bcc2) * 0.5F * std::sin(pi * std::sqrt(age)));
  }
}

void add_blast(Sprites& sprites, const Figure& figure, float progress) {
  const glm::vec3 heart{figure.at, 28};
  const glm::vec3 in_front = heart + glm::normalize(sprites.view().eye - heart) * 45.0F;
  const float reach_mm = 30 + 45 * std::sqrt(progress);
  sprites.facing_camera(Sprite::glow, in_front, reach_mm, rgb(0xff6a1a) * fading(progress));
  sprites.facing_camera(Sprite::glow, in_front, reach_mm * 0.6F,
                        as_light(rgb(0xfff0b0)) * (1 - progress));
  add_sparks(sprites, in_front, {}, progress);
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

void add_floor_cues(Sprites& sprites, const Snapshot& snapshot, const Figure& figure) {
  const TableRobot& table = snapshot.state.table[figure.seat];
  const Moments& moments = snapshot.state.moments[figure.seat];
  for (int number = 0; table.trip && number <= table.trip->motion.fields; ++number) {
    sprites.on_floor(Sprite::leds_on, centre_of(table.trip->field(number)), half_field_mm, white);
  }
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

void add_air_cues(Sprites& sprites, const Snapshot& snapshot, const Figure& figure) {
  const Moments& moments = snapshot.state.moments[figure.seat];
  if (figure.look == RobotLook::wreck) {
    add_smoke(sprites, snapshot, figure);
    const BoardTime since = snapshot.state.table[figure.seat].purpose_since;
    if (const auto progress = progress_of(snapshot, since, 0.9)) {
      add_blast(sprites, figure, *progress);
    }
  }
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
