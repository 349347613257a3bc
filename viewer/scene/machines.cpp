#include "viewer/scene/machines.hpp"

#include <algorithm>
#include <bit>

#include "viewer/scene/field_art.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

// A row along the fixture that reads from left to right or downwards, with the running one lit.
void add_register_numbers(Sprites& sprites, const BoardState& state, const Fixture& fixture,
                          Registers registers) {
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
    const glm::vec3 centre{at, sign_height_mm + Sprites::floor_gap_mm};
    sprites.label(Sprite::disc, centre, 6.6F, lit ? hazard_yellow : rgb(0x2a2f38));
    sprites.label(digit_sprite(number), centre, 5.6F, lit ? ink : white);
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

void add_flames(Sprites& sprites, const Snapshot& snapshot, Point at, Registers active) {
  const bool burning = acts_now(snapshot.state, active);
  const float surge = stage_progress(snapshot, Stage::flamers, 0.12).value_or(0);
  const float size_mm = burning ? 17 + 9 * surge : 6;
  for (int jet = 0; jet < 3; ++jet) {
    const float flicker = std::sin(2 * pi * cycle(snapshot, 0.31 + 0.07 * jet) + at.x + at.y);
    const float reach_mm = size_mm * (1 + 0.14F * flicker);
    const glm::vec3 foot{centre_of(at) + glm::vec2(11 * (jet - 1), jet == 1 ? 8 : 1), 2};
    sprites.facing_camera(Sprite::flame, foot + sprites.view().up * reach_mm * 0.7F, reach_mm,
                          white, pi / 2 + 0.08F * flicker);
  }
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
  const float turn_rad = 2 * pi * cycle(snapshot, 9);
  for (const Point at : scenery.lively_fields) {
    const Field& field = *snapshot.state.board->field(at);
    if (field.floor == Floor::gear_left || field.floor == Floor::gear_right) {
      const bool left = field.floor == Floor::gear_left;
      sprites.on_floor(left ? Sprite::gear_left : Sprite::gear_right, centre_of(at), half_field_mm,
                       white, left ? turn_rad : -turn_rad);
      for (const glm::vec2 led : led_places()) {
        sprites.on_floor(Sprite::disc, centre_of(at) + led, 1.1F, ink * 0.6F);
      }
    } else if (field.floor == Floor::portal) {
      const Color color = glm::mix(portal_color(field.portal_color), white, 0.25F);
      sprites.on_floor(Sprite::swirl, centre_of(at), 21, color, 3 * turn_rad);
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
    if (!acts_now(state, door.edge.door)) {
      solids.add(Model::door_leaf, standing_on(door));
    }
    add_register_numbers(sprites, state, door, door.edge.door);
  }
  for (const Point at : scenery.lively_fields) {
    const Field& field = *state.board->field(at);
    if (field.floor == Floor::crusher) {
      const float fall = stroke_of(snapshot, Stage::crushers, field.active);
      solids.add(Model::crusher_weight, crusher_on(at, 67 * (1 - fall * fall)));
    } else if (field.floor == Floor::flamer) {
      add_flames(sprites, snapshot, at, field.active);
    }
    if (field.checkpoint != 0) {
      add_flag(sprites, snapshot, at, field.checkpoint);
    }
  }
}

}  // namespace rally
