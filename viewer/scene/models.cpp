#include "viewer/scene/models.hpp"

#include "host/board/data_folder.hpp"
#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/model_file.hpp"

namespace rally {
namespace {

const Material ochre{rgb(0xc98a1b)};
const Material yellow{rgb(0xf3cd4f)};
const Material dark{rgb(0x2a2f38)};
const Material metal{aluminium};
const Material orange{rgb(0xf2762e)};
const Material red{rgb(0xc93a32)};

Mesh wall() {
  // The ends reach round a corner to close it.
  constexpr glm::vec2 reach{wall_reach_mm, half_field_mm + wall_reach_mm - 0.05F};
  Mesh mesh;
  mesh.add_box({-reach, 0}, {reach, wall_height_mm}, ochre, yellow);
  return mesh;
}

Mesh laser() {
  Mesh mesh;
  mesh.add_box({-3.2F, -4.4F, 3}, {5, 4.4F, wall_height_mm + 1.5F}, dark, red);
  mesh.add_rod({5, 0, beam_height_mm}, {10, 0, beam_height_mm}, 2.8F, metal);
  return mesh;
}

Mesh pusher_housing() {
  Mesh mesh;
  mesh.add_box({-6, -21, 0}, {6, 21, sign_height_mm}, orange, dark);
  return mesh;
}

// As it stands at rest.
Mesh pusher_ram() {
  Mesh mesh;
  mesh.add_box({6.5F, -19, 1}, {9.5F, 19, 14}, metal, orange);
  return mesh;
}

// One section of the telescope behind a ram.
Mesh pusher_rods() {
  Mesh mesh;
  for (const float y : {-11.0F, 11.0F}) {
    mesh.add_rod({-5, y, 8}, {7, y, 8}, 2.6F, metal);
  }
  return mesh;
}

Mesh door_frame() {
  Mesh mesh;
  for (const float side : {-1.0F, 1.0F}) {
    const float y = side * (half_field_mm - 1);
    mesh.add_box({-3.5F, y - 3, 0}, {3.5F, y + 3, sign_height_mm + 3}, ochre, yellow);
  }
  mesh.add_box({-3.4F, -21, 0}, {3.4F, 21, 0.8F}, dark, dark);
  return mesh;
}

Mesh door_leaf() {
  Mesh mesh;
  mesh.add_box({-2.4F, -21, 0}, {2.4F, 21, wall_height_mm}, {rgb(0x4fa3c7)}, {rgb(0x9bdcf5)});
  return mesh;
}

// A gantry over the field's diagonal, high enough for a robot.
Mesh crusher_frame() {
  Mesh mesh;
  for (const float x : {-30.0F, 30.0F}) {
    mesh.add_rod({x, 0, 0}, {x, 0, 80}, 2.2F, metal);
  }
  mesh.add_box({-32.5F, -2.8F, 78}, {32.5F, 2.8F, 83}, dark, yellow);
  return mesh;
}

Mesh crusher_weight() {
  Mesh mesh;
  mesh.add_box({-31.5F, -2.5F, 3}, {31.5F, 2.5F, 7}, dark, dark);
  mesh.add_rod({0, 0, 0}, {0, 0, 10}, 14, red);
  return mesh;
}

Mesh flag_pole() {
  Mesh mesh;
  mesh.add_rod({0, 0, 0}, {0, 0, 3}, 3.6F, metal);
  mesh.add_rod({0, 0, 3}, {0, 0, flag_pole_height_mm}, 1.3F, {.color = aluminium, .glowing = 0.6F});
  mesh.add_rod({0, 0, flag_pole_height_mm}, {0, 0, flag_pole_height_mm + 2.6F}, 2, yellow);
  return mesh;
}

}  // namespace

Mesh mesh_of(Model model) {
  switch (model) {
    case Model::wall:
      return wall();
    case Model::laser:
      return laser();
    case Model::pusher_housing:
      return pusher_housing();
    case Model::pusher_ram:
      return pusher_ram();
    case Model::pusher_rods:
      return pusher_rods();
    case Model::door_frame:
      return door_frame();
    case Model::door_leaf:
      return door_leaf();
    case Model::crusher_frame:
      return crusher_frame();
    case Model::crusher_weight:
      return crusher_weight();
    case Model::flag_pole:
      return flag_pole();
    default:
      return load_model(data_folder() / "assets" / "models" / "robot.obj");
  }
}

}  // namespace rally
