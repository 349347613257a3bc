#include "viewer/scene/models.hpp"

#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/materials.hpp"
#include "viewer/scene/robot_model.hpp"

namespace rally {
namespace {

using namespace made_of;

constexpr float cover_mm = 2.2F;

// A box whose edges are rounded when it is seen from close by.
void add_block(Mesh& mesh, Fineness fineness, const Extent& box, const Material& sides,
               const Material& top) {
  if (fineness != Fineness::fine) {
    return mesh.add_box(box.low, box.high, sides, top);
  }
  constexpr float bevel_mm = 0.8F;
  const glm::vec3 size = box.size();
  Mesh block;
  block.add_lidded({2, glm::vec2(size) / 2.0F - bevel_mm},
                   {{bevel_mm, 0}, {bevel_mm, size.z - bevel_mm}, {0.15F, size.z}}, sides, top);
  mesh.add(block, {glm::vec2(box.centre()), box.low.z});
}

// One face, from its lower left to its upper right corner as it is seen.
void add_upright(Mesh& mesh, glm::vec3 from, glm::vec3 to, const Material& material) {
  mesh.add_flat_face({from, {to.x, to.y, from.z}, to, {from.x, from.y, to.z}}, material);
}

// Slanted bars on the east face of a box, or for a `side` of -1 on its west face.
void add_stripes(Mesh& mesh, const Extent& box, int count, float side = 1) {
  const float x = side > 0 ? box.high.x + 0.1F : box.low.x - 0.1F;
  const float slant = 0.6F * box.size().z;
  const float width = (box.size().y - slant) / static_cast<float>(2 * count - 1);
  const auto corner = [&](float along, float z) {
    return glm::vec3(x, box.centre().y + side * (along - box.size().y / 2), z);
  };
  for (int stripe = 0; stripe < count; ++stripe) {
    const float from = 2 * width * stripe;
    mesh.add_flat_face({corner(from, box.low.z), corner(from + width, box.low.z),
                        corner(from + width + slant, box.high.z), corner(from + slant, box.high.z)},
                       dark);
  }
}

// It wraps the corner of a tile that lies to the north-west of it. From afar it is two bare faces,
// which cost nothing on the far side of the table.
Mesh corner_angle(Fineness fineness) {
  constexpr float low = -tile_height_mm;
  constexpr std::array screws{-11.0F, -39.0F};
  Mesh mesh;
  if (fineness == Fineness::fine) {
    mesh.add_box({-9.5F, -1, low}, {1, 0, 0.25F}, metal, metal);
    mesh.add_box({0, 0, low}, {1, 9.5F, 0.25F}, metal, metal);
    for (const float z : screws) {
      mesh.add_rod({-5, -1, z}, {-5, -1.8F, z}, 2, slate, steps_for(fineness, 2), 0.75F);
      mesh.add_rod({1, 5, z}, {1.8F, 5, z}, 2, slate, steps_for(fineness, 2), 0.75F);
    }
    return mesh;
  }
  add_upright(mesh, {-9.5F, -0.5F, low}, {0.5F, -0.5F, -cover_mm}, metal);
  add_upright(mesh, {0.5F, -0.5F, low}, {0.5F, 9.5F, -cover_mm}, metal);
  if (fineness == Fineness::plain) {
    for (const float z : screws) {
      add_upright(mesh, {-6.3F, -1, z - 1.3F}, {-3.7F, -1, z + 1.3F}, slate);
      add_upright(mesh, {1, 3.7F, z - 1.3F}, {1, 6.3F, z + 1.3F}, slate);
    }
  }
  return mesh;
}

// The top and the east face of a strip along an edge of the floor; nothing else of it shows.
Mesh edging(const Extent& box, const Material& side, const Material& top) {
  const auto [low, high] = box;
  Mesh mesh;
  add_upright(mesh, {high.x, low.y, low.z}, high, side);
  mesh.add_flat_face(
      {{{low.x, low.y, high.z}, {high.x, low.y, high.z}, high, {low.x, high.y, high.z}}}, top);
  return mesh;
}

// Light that has travelled in the polycarbonate leaves it here.
Mesh cover_edge() {
  return edging({{-0.7F, -0.5F, -cover_mm}, {0.5F, 0.5F, 0.15F}},
                {.color = rgb(0x9fdde6), .glowing = 0.5F, .gloss = 1},
                {.color = rgb(0xcfeff5), .glowing = 0.3F, .gloss = 1});
}

Mesh pit_lip(Fineness fineness) {
  return fineness == Fineness::rough
             ? Mesh{}
             : edging({{-0.5F, -0.5F, -2}, {0.5F, 0.5F, 0.15F}}, slate, {rgb(0x8793a3)});
}

Mesh wall(Fineness fineness) {
  // The ends reach round a corner to close it.
  constexpr glm::vec2 reach{wall_reach_mm, half_field_mm + wall_reach_mm - 0.15F};
  Mesh mesh;
  add_block(mesh, fineness, {{-reach, 0}, {reach, wall_height_mm}}, ochre, {rgb(0xecc440)});
  if (fineness != Fineness::rough) {
    for (const float side : {-1.0F, 1.0F}) {
      add_stripes(mesh, {{-reach.x, -21.5F, 3.5F}, {reach.x, 21.5F, 13}}, 4, side);
    }
  }
  return mesh;
}

Mesh laser(Fineness fineness) {
  constexpr float z = beam_height_mm;
  const int steps = steps_for(fineness, 3);
  Mesh mesh;
  add_block(mesh, fineness, {{-3.4F, -4.6F, 2}, {5, 4.6F, wall_height_mm + 2}}, dark, red);
  if (fineness != Fineness::rough) {
    mesh.add_rod({5, 0, z}, {9.6F, 0, z}, 3, metal, steps, 0.75F);
  }
  if (fineness == Fineness::fine) {
    mesh.add_rod({5, 0, z}, {6.4F, 0, z}, 3.9F, red, steps);
    mesh.add_rod({9.6F, 0, z}, {10, 0, z}, 1.6F, light(0xff7a66), steps);
  }
  return mesh;
}

Mesh pusher_housing(Fineness fineness) {
  Mesh mesh;
  add_block(mesh, fineness, {{-6, -21, 0}, {6, 21, sign_height_mm}}, orange, dark);
  return mesh;
}

// As it stands at rest.
Mesh pusher_ram(Fineness fineness) {
  Mesh mesh;
  add_block(mesh, fineness, {{6.5F, -19, 1}, {9.4F, 19, 14}}, enamel, orange);
  if (fineness != Fineness::rough) {
    add_stripes(mesh, {{6.5F, -17, 3}, {9.4F, 17, 12}}, 4);
  }
  return mesh;
}

// One section of the telescope behind a ram.
Mesh pusher_rods(Fineness fineness) {
  Mesh mesh;
  for (const float y : {-11.0F, 11.0F}) {
    mesh.add_rod({-5, y, 8}, {7, y, 8}, 2.9F, metal, steps_for(fineness, 3), 0.8F);
  }
  return mesh;
}

Mesh door_frame(Fineness fineness) {
  Mesh mesh;
  for (const float side : {-1.0F, 1.0F}) {
    const float y = side * (half_field_mm - 1);
    add_block(mesh, fineness, {{-3.6F, y - 3, 0}, {3.6F, y + 3, sign_height_mm + 3}}, slate, dark);
  }
  mesh.add_box({-3.2F, -21, 0}, {3.2F, 21, 0.6F}, dark, dark);
  return mesh;
}

Mesh door_leaf(Fineness fineness) {
  const Material blue{.color = rgb(0x3f9fd0), .gloss = 0.8F};
  Mesh mesh;
  mesh.add_box({-2, 0, 0}, {2, 18, wall_height_mm}, blue, {rgb(0x9bdcf5)});
  mesh.add_box({-2.4F, 18, 0}, {2.4F, 20.8F, wall_height_mm + 0.4F}, enamel, enamel);
  if (fineness != Fineness::rough) {
    const Material pane{.color = rgb(0x143449), .gloss = 1};
    mesh.add_box({-2.2F, 4, 8}, {2.2F, 14.5F, 13.5F}, pane, pane);
  }
  return mesh;
}

// A gantry over the field's diagonal, high enough for a robot.
Mesh crusher_frame(Fineness fineness) {
  constexpr float top = gantry_height_mm;
  Mesh mesh;
  for (const float x : {-30.0F, 30.0F}) {
    mesh.add_rod({x, 0, 0}, {x, 0, 5}, 4, dark, steps_for(fineness, 4), 0.8F);
    mesh.add_rod({x, 0, 5}, {x, 0, top}, 2, metal, steps_for(fineness, 2));
  }
  const Extent beam{{-2.8F, -33, top}, {2.8F, 33, top + 7}};
  Mesh across;
  add_block(across, fineness, beam, ochre, yellow);
  for (const float side : {-1.0F, 1.0F}) {
    add_stripes(across, {beam.low + glm::vec3(0, 2, 1), beam.high - glm::vec3(0, 2, 1)},
                fineness == Fineness::rough ? 0 : 6, side);
  }
  mesh.add(across, {}, Instance{.heading_rad = pi / 2}.turn());
  mesh.add_rod({0, 0, top - 2}, {0, 0, top + 12}, 5.5F, dark, steps_for(fineness, 5));
  return mesh;
}

Mesh crusher_weight(Fineness fineness) {
  const Rounding round{steps_for(fineness, 15)};
  Mesh mesh;
  Mesh underside;
  underside.add_lid(round, {15, 0}, dark);
  mesh.add(underside, {0, 0, 3}, pointing({0, 0, -1}));
  mesh.add_lidded(round, {{15, 3}, {15, weight_height_mm - 2}, {12.5F, weight_height_mm}}, red,
                  red);
  for (int tooth = 0; tooth < (fineness == Fineness::rough ? 0 : 8); ++tooth) {
    const glm::vec2 at = unit(tooth * pi / 4) * 11.5F;
    mesh.add_rod({at, 3}, {at, -1.5F}, 3, metal, 1, 0.1F);
  }
  return mesh;
}

Mesh crusher_piston(Fineness fineness) {
  Mesh mesh;
  mesh.add_turned({steps_for(fineness, 3)}, {{3.2F, 0}, {3.2F, 1}}, metal);
  return mesh;
}

Mesh flag_pole(Fineness fineness) {
  constexpr float top = flag_pole_height_mm;
  const int steps = steps_for(fineness, 2);
  Mesh mesh;
  mesh.add_rod({0, 0, 0}, {0, 0, 4}, 3.4F, metal, steps, 0.6F);
  mesh.add_rod({0, 0, 3}, {0, 0, top}, 1.1F, {.color = aluminium, .glowing = 0.4F}, steps);
  mesh.add_lidded({steps}, {{0.8F, top}, {2.2F, top + 1.2F}, {2.2F, top + 2.8F}, {0.8F, top + 4}},
                  yellow, yellow);
  return mesh;
}

Mesh debris() {
  Mesh mesh;
  mesh.add_rod({0, 0, 0}, {0, 0, 2.5F}, 3.5F, seat_paint, 1, 0.4F);
  mesh.add_rod({0, 0, 0}, {0, 0, -1}, 3.5F, dark, 1, 0.7F);
  return mesh;
}

}  // namespace

int steps_for(Fineness fineness, float radius_mm) {
  constexpr std::array<float, fineness_count> density{0.4F, 0.8F, 1.7F};
  return std::max(
      1, static_cast<int>(std::round(density[static_cast<int>(fineness)] * std::sqrt(radius_mm))));
}

Mesh mesh_of(Model model, Fineness fineness) {
  switch (model) {
    case Model::corner_angle:
      return corner_angle(fineness);
    case Model::cover_edge:
      return cover_edge();
    case Model::pit_lip:
      return pit_lip(fineness);
    case Model::wall:
      return wall(fineness);
    case Model::laser:
      return laser(fineness);
    case Model::pusher_housing:
      return pusher_housing(fineness);
    case Model::pusher_ram:
      return pusher_ram(fineness);
    case Model::pusher_rods:
      return pusher_rods(fineness);
    case Model::door_frame:
      return door_frame(fineness);
    case Model::door_leaf:
      return door_leaf(fineness);
    case Model::crusher_frame:
      return crusher_frame(fineness);
    case Model::crusher_weight:
      return crusher_weight(fineness);
    case Model::crusher_piston:
      return crusher_piston(fineness);
    case Model::flag_pole:
      return flag_pole(fineness);
    case Model::debris:
      return debris();
    case Model::wheel:
      return wheel_mesh(fineness);
    case Model::robot:
      return whole_robot_mesh(fineness);
    default:
      return robot_mesh(static_cast<int>(model) - static_cast<int>(Model::robot_1), fineness);
  }
}

}  // namespace rally
