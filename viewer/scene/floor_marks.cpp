#include "viewer/scene/floor_marks.hpp"

namespace rally {
namespace {

const Color shade = rgb(0x05080f);

// Small marks would only flicker, and so they fade with distance.
float clarity(const Lens& lens, glm::vec2 at, float radius_mm, float least_px_per_mm) {
  if (!lens.sees({at, 0}, radius_mm)) {
    return 0;
  }
  return glm::smoothstep(least_px_per_mm, 1.6F * least_px_per_mm, lens.pixels_per_mm({at, 0}));
}

// `along` is a unit vector, and `reach` is along and across it.
void add_patch(Sprites& sprites, Sprite sprite, glm::vec2 centre, glm::vec2 along, glm::vec2 reach,
               Color color) {
  if (color.a > 0) {
    sprites.add(sprite, {centre, 0}, {along * reach.x, 0}, {left_of(along) * reach.y, 0}, color);
  }
}

// Of an upright box that is long from its left to its right, as walls are.
void add_box_shadow(Sprites& sprites, const Instance& solid, const Extent& own) {
  const Extent box{own.low * solid.stretch, own.high * solid.stretch};
  const glm::vec2 sweep = rotated(shadow_offset(box.size().z), -solid.heading_rad);
  const glm::vec2 reach = (glm::vec2(box.size()) + glm::abs(sweep)) / 2.0F;
  const glm::vec3 centre = solid.position + solid.turn() * box.centre();
  add_patch(sprites, Sprite::soft_bar, glm::vec2(centre) + shadow_offset(centre.z),
            left_of(unit(solid.heading_rad)), {reach.y * 1.1F + 1, reach.x * 1.35F + 1},
            shade * 0.5F);
}

void add_line_shadow(Sprites& sprites, glm::vec3 from, glm::vec3 to, float width_mm) {
  const glm::vec2 start = glm::vec2(from) + shadow_offset(from.z);
  const glm::vec2 way = glm::vec2(to) + shadow_offset(to.z) - start;
  add_patch(sprites, Sprite::soft_bar, start + way / 2.0F, glm::normalize(way),
            {glm::length(way) * 0.55F, width_mm}, shade * 0.27F);
}

void add_cast_shadow(Sprites& sprites, Model model, const Instance& solid) {
  const glm::vec3 foot = solid.position;
  const glm::vec2 away = glm::normalize(shadow_offset(1));
  switch (model) {
    case Model::wall:
      return add_box_shadow(sprites, solid, {{-2.6F, -26, 0}, {2.6F, 26, wall_height_mm}});
    case Model::pusher_ram:
      return add_box_shadow(sprites, solid, {{6.5F, -19, 1}, {9.4F, 19, 14}});
    case Model::door_leaf:
      return add_box_shadow(sprites, solid, {{-2, 0, 0}, {2, 21, wall_height_mm}});
    case Model::flag_pole:
      return add_line_shadow(sprites, foot, foot + glm::vec3(0, 0, flag_pole_height_mm), 2.6F);
    case Model::crusher_weight:
      return add_patch(sprites, Sprite::soft_disc, glm::vec2(foot) + shadow_offset(foot.z + 6),
                       away, {26, 23}, shade * (0.55F - foot.z / 300));
    case Model::crusher_frame: {
      const glm::vec3 half{unit(solid.heading_rad) * 30.0F, 0};
      const glm::vec3 up{0, 0, gantry_height_mm + 3};
      add_line_shadow(sprites, foot - half, foot - half + up, 3.5F);
      add_line_shadow(sprites, foot + half, foot + half + up, 3.5F);
      return add_line_shadow(sprites, foot - half + up, foot + half + up, 6);
    }
    default:
      if (model >= Model::robot_1) {
        add_patch(sprites, Sprite::robot_shadow, glm::vec2(foot) + away * 16.0F, away, {42, 27},
                  white);
      }
  }
}

}  // namespace

void add_floor_marks(Sprites& sprites, const Scenery& scenery, const Lens& lens) {
  constexpr float reach_mm = tile_side_mm / 2;
  for (const TilePoint tile : scenery.tiles) {
    const glm::vec2 centre = centre_of(tile);
    const float strength = clarity(lens, centre, 1.5F * reach_mm, 0.36F);
    for (const Direction side : all_directions) {
      const glm::vec2 out = unit(side);
      if (side <= Direction::east) {
        add_patch(sprites, Sprite::seam, centre + out * reach_mm, left_of(out), {reach_mm, 3},
                  white * strength);
      }
      add_patch(sprites, Sprite::angle_top, centre + (out + left_of(out)) * (reach_mm - 5), out,
                {5.5F, 5.5F}, white * strength);
    }
  }
  for (const Fixture& pusher : scenery.fixtures.pushers) {
    const glm::vec2 way = unit(pusher.facing());
    add_patch(sprites, Sprite::chevrons, pusher.foot() + way * 24.0F, way, {13, 13}, rgb(0xf2762e));
  }
}

void add_contact_shadows(Sprites& sprites, const Solids& solids, const Lens& lens) {
  const auto add_under = [&](Model model, Sprite sprite, glm::vec2 reach, float darkness) {
    for (const Instance& solid : solids.of(model)) {
      add_patch(sprites, sprite, solid.position, left_of(unit(solid.heading_rad)), reach,
                black * darkness * clarity(lens, solid.position, reach.x, 0.45F));
    }
  };
  add_under(Model::wall, Sprite::soft_bar, {32, 7.5F}, 0.45F);
  add_under(Model::pusher_housing, Sprite::soft_bar, {27, 13}, 0.5F);
  for (const Seat seat : all_seats) {
    add_under(robot_model(seat), Sprite::soft_disc, {32, 31}, 0.62F);
  }
}

void add_cast_shadows(Sprites& sprites, const Solids& solids, const Lens& lens) {
  constexpr float longest_shadow_mm = 90;
  for (int number = static_cast<int>(Model::wall); number < model_count; ++number) {
    const auto model = static_cast<Model>(number);
    for (const Instance& solid : solids.of(model)) {
      if (lens.sees(solid.position, longest_shadow_mm)) {
        add_cast_shadow(sprites, model, solid);
      }
    }
  }
}

}  // namespace rally
