// Solid shapes, and the places at which copies of them stand.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "viewer/scene/color.hpp"

namespace rally {

struct Material {
  glm::vec3 color{1};
  float tinted = 0;   // 1 if an instance's tint multiplies the colour
  float glowing = 0;  // 1 if light and shade leave it as it is
};

struct MeshVertex {
  glm::vec3 position{};
  glm::vec3 normal{0, 0, 1};
  Material material;
};

struct Mesh {
  std::vector<MeshVertex> vertices;
  std::vector<std::uint32_t> indices;

  // The corners run anticlockwise as seen from outside.
  void add_face(const std::array<MeshVertex, 4>& corners);
  void add_flat_face(const std::array<glm::vec3, 4>& corners, const Material& material);

  // It has no underside, which the camera never sees.
  void add_box(glm::vec3 low, glm::vec3 high, const Material& sides, const Material& top);

  // Closed at `to`.
  void add_rod(glm::vec3 from, glm::vec3 to, float radius, const Material& material);
};

struct Instance {
  glm::vec3 position{};
  float heading_rad = 0;
  glm::vec3 tint{1};
  Color wash{0};  // laid over all its materials
};

}  // namespace rally
