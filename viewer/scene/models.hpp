// The meshes of which there are many copies. Each faces east, with its foot at the origin.
#pragma once

#include <array>
#include <vector>

#include "firmware/rules/robot.hpp"
#include "viewer/scene/mesh.hpp"

namespace rally {

enum class Model {
  corner_angle,
  cover_edge,  // 1 mm long, like the next, and stretched to its place
  pit_lip,
  wall,
  laser,
  pusher_housing,
  pusher_ram,
  pusher_rods,
  door_frame,
  door_leaf,  // half of a door, from its post
  crusher_frame,
  crusher_weight,
  crusher_piston,  // 1 mm high
  flag_pole,
  debris,
  wheel,    // a left one, with its axle at the origin
  robot,    // in one piece, for ghosts
  robot_1,  // and so on for each seat, without wheels
  count = robot_1 + max_robots,
};

inline constexpr int model_count = static_cast<int>(Model::count);

inline Model robot_model(Seat seat) {
  return static_cast<Model>(static_cast<int>(Model::robot_1) + seat);
}

// Each model comes in three, since triangles are dear on a software rasteriser.
enum class Fineness { rough, plain, fine };

inline constexpr int fineness_count = 3;

// Of a quarter circle with this radius.
int steps_for(Fineness fineness, float radius_mm);

// Where labels go.
inline constexpr float sign_height_mm = 19.5F;  // the top of a pusher's housing
inline constexpr float flag_pole_height_mm = 66;

inline constexpr float gantry_height_mm = 84;  // under a crusher's beam
inline constexpr float weight_height_mm = 11;

Mesh mesh_of(Model model, Fineness fineness = Fineness::fine);

class Solids {
 public:
  void add(Model model, const Instance& instance) {
    instances_[static_cast<int>(model)].push_back(instance);
  }

  [[nodiscard]] const std::vector<Instance>& of(Model model) const {
    return instances_[static_cast<int>(model)];
  }

 private:
  std::array<std::vector<Instance>, model_count> instances_;
};

}  // namespace rally
