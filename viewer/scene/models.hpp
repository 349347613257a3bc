// The meshes of which there are many copies. Each faces east, with its foot at the origin.
#pragma once

#include <array>
#include <vector>

#include "viewer/scene/mesh.hpp"

namespace rally {

enum class Model {
  wall,
  laser,
  pusher_housing,
  pusher_ram,
  pusher_rods,
  door_frame,
  door_leaf,
  crusher_frame,
  crusher_weight,
  flag_pole,
  robot,
  count,
};

inline constexpr int model_count = static_cast<int>(Model::count);

// Where labels go.
inline constexpr float sign_height_mm = 19.5F;  // the top of a pusher's housing
inline constexpr float flag_pole_height_mm = 66;
inline constexpr float robot_badge_height_mm = 52.5F;

// Throws std::runtime_error if the robot's file cannot be read.
Mesh mesh_of(Model model);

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
