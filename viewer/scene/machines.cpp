#include "viewer/scene/machines.hpp"

#include <algorithm>
#include <bit>
#include <glm/geometric.hpp>

#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

// A row along the fixture that reads from left to right or downwards, with the running one lit.
void add_register_numbers(Sprites& sprites, const BoardState& state, const Fixture& fixture,
                          Registers registers) {
  constexpr float legible_mm = 4500;
  if (glm::distance(sprites.view().eye, {fixture.foot(), 0}) > legible_mm) {
    return;
  }
  const glm::vec2 right = sprites.view().right;
  glm::vec2 step = left_of(unit(fixture.side));
  step *= glm::dot(step, right - left_of(right)) < 0 ? -1 : 1;
  const int count = std::popcount(registers.bits);
  step *= std::min(12.5F, 41.0F / count);
  glm::vec2 at = fixture.foot() - step * static_cast<float>(count - 1) / 2.0F;
  for (int number = 1; number <= registers_per_round; ++number) {
    if (!registers.has(number)) {
      continue;
    }
    const bool lit = running_register(state) == number;
    // Upright signs are read by a low camera too.
    const glm::vec3 centre{at, sign_height_mm + 1 + 6 * sprites.view().up.z};
    sprites.facing_camera(Sprite::disc, centre, 6.2F, lit ? hazard_yellow : rgb(0x2a2f38));
    sprites.facing_camera(digit_sprite(number), centre, 4.6F, lit ? ink : white);
    at += step;
  }
}

// A pushed robot drives off by itself, and the ram keeps up with it.
void add_pusher(Solids& solids, const Snapshot& snapshot, const Fixture& pusher,
                const std::vector<Figure>& figures) {
  constexpr float face_mm = 9.5F;  // from the wall, at rest
  const float room_mm =
      way_to_robot_mm(figures, pusher.foot(), unit(pusher.facing())).value_or(field_side_mm);
  const float stroke_mm = std::min(32 * stroke_of(snapshot, Stage::pushers, pusher.edge.pusher),
                                   std::max(room_mm - face_mm, 0.0F));
  solids.add(Model::pusher_ram, standing_on(pusher, {stroke_mm, 0, 0}));
  for (int section = 0; section * 11.0F < stroke_mm; ++section) {
    solids.add(Model::pusher_rods, standing_on(pusher, {stroke_mm - section * 11.0F, 0, 0}));
  }
}

// The leaves slide into the posts as a register begins, and the lamps tell whether it is open.
void add_door(Solids& solids, Sprites& sprites, const Snapshot& snapshot, const Fixture& door) {
  constexpr float post_mm = 21;
  const float open = opening_of(snapshot, door.edge.door);
  const Color lamp = rgb(acts_now(snapshot.state, door.edge.door) ? 0x46f08a : 0xff4438);
  for (const float side : {-1.0F, 1.0F}) {
    if (open < 1) {
      Instance leaf = standing_on(door, {0, -side * post_mm, 0});
      leaf.heading_rad += side > 0 ? 0 : pi;
      leaf.stretch.y = 1 - open;
      solids.add(Model::door_leaf, leaf);
    }
    const glm::vec3 top = standing_on(door, {0, side * (post_mm + 3), sign_height_mm + 5}).position;
    sprites.facing_camera(Sprite::glow, top, 8, as_light(lamp));
    sprites.facing_camera(Sprite::disc, top, 2.2F, lamp);
  }
}

void add_crusher(Solids& solids, Sprites& sprites, const Snapshot& snapshot, Point at,
                 Registers active, const std::vector<Figure>& figures) {
  constexpr float raised_mm = gantry_height_mm - weight_height_mm - 3;
  const float fall = stroke_of(snapshot, Stage::crushers, active);
  const bool on_robot = std::ranges::any_of(figures, [at](const Figure& figure) {
    return glm::distance(figure.at, centre_of(at)) < robot_reach_mm;
  });
  const float height_mm = glm::mix(raised_mm, on_robot ? 48.0F : 1.5F, fall * fall);
  solids.add(Model::crusher_weight, crusher_on(at, height_mm));
  Instance piston = crusher_on(at, height_mm + weight_height_mm);
  piston.stretch.z = gantry_height_mm - piston.position.z;
  solids.add(Model::crusher_piston, piston);
  const float since = stage_progress(snapshot, Stage::lasers, 0.6).value_or(1);
  for (int puff = 0; fall > 0 && since < 1 && puff < 8; ++puff) {
    const glm::vec2 place = centre_of(at) + unit(puff * pi / 4) * (16 + 18 * std::sqrt(since));
    sprites.facing_camera(Sprite::smoke, {place, height_mm + 4 + 6 * since}, 6 + 8 * since,
                          rgb(0xd8d2c8) * 0.7F * (1 - since), puff);
  }
}

// Pilot lights, and in its registers a blaze with embers.
void add_flames(Sprites& sprites, const Snapshot& snapshot, Point at, Registers active) {
  constexpr std::array<glm::vec2, 5> jets{{{-10, 11}, {10, 11}, {0, 4}, {-10, -3}, {10, -3}}};
  const float blaze = opening_of(snapshot, active);
  const float surge = blaze * stage_progress(snapshot, Stage::flamers, 0.12).value_or(0);
  const glm::vec3 up = sprites.view().up;
  for (int jet = 0; jet < std::ssize(jets); ++jet) {
    const float flicker = std::sin(2 * pi * cycle(snapshot, 0.29 + 0.05 * jet) + at.x + at.y);
    const float size_mm = 4.5F + (jet == 2 ? 20 : 12) * blaze + 9 * surge;
    const glm::vec3 rise = up * size_mm * (1 + 0.18F * flicker);
    const glm::vec3 aside = sprites.view().right * (flicker > 0 ? 0.85F : -0.85F) * size_mm;
    sprites.add(Sprite::flame, glm::vec3(centre_of(at) + jets[jet], 1) + rise * 0.9F, rise, aside,
                white);
  }
  for (int ember = 0; blaze > 0 && ember < 6; ++ember) {
    const float age = glm::fract(cycle(snapshot, 1.3) + ember / 6.0F);
    const glm::vec3 place{centre_of(at) + unit(2.4F * ember + 2 * age) * 13.0F, 20 + 50 * age};
    sprites.facing_camera(Sprite::glow, place, 3, as_light(rgb(0xffc060)) * 2.0F * (1 - age));
  }
}

// Motes that rise in a spiral.
void add_portal_motes(Sprites& sprites, const Snapshot& snapshot, Point at, Color color) {
  constexpr int motes = 7;
  for (int mote = 0; mote < motes; ++mote) {
    const float age = glm::fract(cycle(snapshot, 2.2) + static_cast<float>(mote) / motes);
    const glm::vec3 place{centre_of(at) + unit(2.4F * mote + 4 * age) * (18 - 7 * age), 42 * age};
    sprites.facing_camera(Sprite::glow, place, 4.5F,
                          as_light(glm::mix(color, white, 0.4F)) * 1.6F * std::sin(pi * age));
  }
}

void add_gear(Sprites& sprites, const Snapshot& snapshot, Point at, bool left) {
  const float turn_rad = 2 * pi * cycle(snapshot, 9);
  sprites.on_floor(left ? Sprite::gear_left : Sprite::gear_right, centre_of(at), half_field_mm,
                   white, left ? turn_rad : -turn_rad);
  if (const auto acting = stage_progress(snapshot, Stage::gears, 0.2)) {
    sprites.on_floor(Sprite::ring, centre_of(at), 27, rgb(0xfff1b8) * *acting);
  }
}

// A slow shimmer, and rings round a robot that slides through.
void add_oil(Sprites& sprites, const Snapshot& snapshot, Point at) {
  const glm::vec2 centre = centre_of(at);
  bool stirred = false;
  for (const Seat seat : all_seats) {
    stirred |= snapshot.state.table[seat].trip &&
               glm::distance(centre_of(snapshot.poses[seat]), centre) < 0.8F * field_side_mm;
  }
  const float age = glm::fract(cycle(snapshot, stirred ? 0.5 : 3.1) + 0.37F * (at.x + 2 * at.y));
  sprites.on_floor(Sprite::ring, centre, stirred ? 16 + 16 * age : 2 + 15 * age,
                   rgb(0x9a8fe0) * (stirred ? 0.9F : 0.3F) * (1 - age));
}

// The wind always blows across the screen, so that the number can be read.
void add_flag(Sprites& sprites, const Snapshot& snapshot, Point at, int number) {
  constexpr int pieces = 5;
  constexpr float length_mm = 32;
  const View& view = sprites.view();
  const glm::vec3 up = glm::normalize(view.up + glm::vec3(0, 0, 1)) * 16.0F;
  const glm::vec3 hoist = glm::vec3(flag_foot(at), flag_pole_height_mm) - up * 0.8F;
  const auto rung = [&](int piece) {
    const float along = static_cast<float>(piece) / pieces;
    const float phase = 5.5F * along - 2 * pi * cycle(snapshot, 1.7) + number;
    const glm::vec3 ripple = view.up * (1.5F * along * std::sin(phase));
    return Sprites::Rung{hoist + view.right * (along * length_mm - 0.5F) + ripple, up,
                         shaded(white, 0.9F + 0.1F * std::cos(phase)), along};
  };
  for (int piece = 0; piece < pieces; ++piece) {
    sprites.strip(flag_sprite(number), rung(piece), rung(piece + 1));
  }
}

}  // namespace

void add_floor_machines(Sprites& sprites, const Snapshot& snapshot, const Scenery& scenery) {
  for (const Point at : scenery.lively_fields) {
    const Field& field = *snapshot.state.board->field(at);
    if (field.floor == Floor::gear_left || field.floor == Floor::gear_right) {
      add_gear(sprites, snapshot, at, field.floor == Floor::gear_left);
    } else if (field.floor == Floor::portal) {
      const Color color = glm::mix(portal_color(field.portal_color), white, 0.25F);
      sprites.on_floor(Sprite::swirl, centre_of(at), 21, color, 2 * pi * cycle(snapshot, 3));
    } else if (field.floor == Floor::oil) {
      add_oil(sprites, snapshot, at);
    } else if (field.floor == Floor::flamer && acts_now(snapshot.state, field.active)) {
      sprites.on_floor(Sprite::glow, centre_of(at), 58,
                       as_light(rgb(0xff7a1f)) * opening_of(snapshot, field.active));
    }
  }
}

void add_standing_machines(Solids& solids, Sprites& sprites, const Snapshot& snapshot,
                           const Scenery& scenery, const std::vector<Figure>& figures) {
  const BoardState& state = snapshot.state;
  for (const Fixture& pusher : scenery.fixtures.pushers) {
    add_pusher(solids, snapshot, pusher, figures);
    add_register_numbers(sprites, state, pusher, pusher.edge.pusher);
  }
  for (const Fixture& door : scenery.fixtures.doors) {
    add_door(solids, sprites, snapshot, door);
    add_register_numbers(sprites, state, door, door.edge.door);
  }
  for (const Point at : scenery.lively_fields) {
    const Field& field = *state.board->field(at);
    if (field.floor == Floor::crusher) {
      add_crusher(solids, sprites, snapshot, at, field.active, figures);
    } else if (field.floor == Floor::portal) {
      add_portal_motes(sprites, snapshot, at, portal_color(field.portal_color));
    } else if (field.floor == Floor::flamer) {
      add_flames(sprites, snapshot, at, field.active);
    }
    if (field.checkpoint != 0) {
      add_flag(sprites, snapshot, at, field.checkpoint);
    }
  }
}

}  // namespace rally
