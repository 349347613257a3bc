// Solid shapes, and the places at which copies of them stand.
#pragma once

#include <array>
#include <cstdint>
#include <glm/mat3x3.hpp>
#include <vector>

#include "viewer/scene/color.hpp"

namespace rally {

struct Material {
  glm::vec3 color{1};
  float tinted = 0;    // 1 if an instance's tint multiplies the colour
  float glowing = 0;   // 1 if light and shade leave it as it is
  float gloss = 0.4F;  // from 0 for rubber to 1 for polished metal

  friend bool operator==(const Material&, const Material&) = default;
};

struct MeshVertex {
  glm::vec3 position{};
  glm::vec3 normal{0, 0, 1};
  Material material;
};

struct Extent {
  glm::vec3 low{};
  glm::vec3 high{};

  [[nodiscard]] glm::vec3 size() const { return high - low; }
  [[nodiscard]] glm::vec3 centre() const { return (low + high) / 2.0F; }
};

// The plan of a turned shape: a rectangle with round corners, or without `core` a circle.
struct Rounding {
  int steps = 3;     // of each quarter circle
  glm::vec2 core{};  // from the middle to the centre of a corner
};

struct Mesh {
  std::vector<MeshVertex> vertices;
  std::vector<std::uint32_t> indices;

  // The corners run anticlockwise as seen from outside.
  void add_face(const std::array<MeshVertex, 4>& corners);
  void add_flat_face(const std::array<glm::vec3, 4>& corners, const Material& material);

  // It has no underside.
  void add_box(glm::vec3 low, glm::vec3 high, const Material& sides, const Material& top);

  // A smooth skin round the z axis. `profile` has the corners' radius and the height, from the
  // bottom up and in.
  void add_turned(const Rounding& rounding, const std::vector<glm::vec2>& profile,
                  const Material& material);

  // The flat lid for a profile that ends at `end`.
  void add_lid(const Rounding& rounding, glm::vec2 end, const Material& material);

  // Both of these.
  void add_lidded(const Rounding& rounding, const std::vector<glm::vec2>& profile,
                  const Material& sides, const Material& top);

  // Closed at `to`. `taper` is the radius there over that at `from`.
  void add_rod(glm::vec3 from, glm::vec3 to, float radius, const Material& material, int steps = 2,
               float taper = 1);

  // `part` with its origin at `foot`, and turned.
  void add(const Mesh& part, glm::vec3 foot, const glm::mat3& turn = glm::mat3(1));

  [[nodiscard]] Extent extent() const;
  [[nodiscard]] std::size_t triangles() const { return indices.size() / 3; }
};

// Turns the z axis to `direction`. Unless that is steep, the y axis becomes the one nearest to up.
glm::mat3 pointing(glm::vec3 direction);

struct Instance {
  glm::vec3 position{};
  float heading_rad = 0;
  glm::vec3 tint{1};
  Color wash{0};         // laid over all its materials
  glm::vec3 stretch{1};  // along its own axes
  float roll_rad = 0;    // as a wheel rolls east

  // Without the stretch. shaders/solid.vert does the same.
  [[nodiscard]] glm::mat3 turn() const;
};

}  // namespace rally
