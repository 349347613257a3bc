#include "viewer/scene/mesh.hpp"

#include <glm/geometric.hpp>

#include "viewer/scene/quads.hpp"

namespace rally {

void Mesh::add_face(const std::array<MeshVertex, 4>& corners) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  vertices.insert(vertices.end(), corners.begin(), corners.end());
  add_quad(indices, {first, first + 1, first + 2, first + 3});
}

void Mesh::add_flat_face(const std::array<glm::vec3, 4>& corners, const Material& material) {
  const glm::vec3 normal =
      glm::normalize(glm::cross(corners[2] - corners[0], corners[3] - corners[1]));
  const auto vertex = [&](int corner) { return MeshVertex{corners[corner], normal, material}; };
  add_face({vertex(0), vertex(1), vertex(2), vertex(3)});
}

void Mesh::add_box(glm::vec3 low, glm::vec3 high, const Material& sides, const Material& top) {
  const auto plan = corners_of({low, high});
  for (int side = 0; side < 4; ++side) {
    const glm::vec2 from = plan[side];
    const glm::vec2 to = plan[(side + 1) % 4];
    add_flat_face({{{from, low.z}, {to, low.z}, {to, high.z}, {from, high.z}}}, sides);
  }
  add_flat_face({{{plan[0], high.z}, {plan[1], high.z}, {plan[2], high.z}, {plan[3], high.z}}},
                top);
}

void Mesh::add_rod(glm::vec3 from, glm::vec3 to, float radius, const Material& material) {
  constexpr int sides = 6;
  const glm::vec3 axis = glm::normalize(to - from);
  const glm::vec3 first = glm::normalize(glm::cross(axis, glm::vec3(axis.z, axis.x, -axis.y)));
  const auto outwards = [&](int side) {
    const glm::vec2 turn = unit(2 * pi * side / sides);
    return first * turn.x + glm::cross(axis, first) * turn.y;
  };
  const auto vertex = [&](glm::vec3 end, int side) {
    return MeshVertex{end + outwards(side) * radius, outwards(side), material};
  };
  for (int side = 0; side < sides; ++side) {
    add_face({vertex(from, side), vertex(from, side + 1), vertex(to, side + 1), vertex(to, side)});
  }
  for (const int side : {0, sides / 2}) {
    add_flat_face({vertex(to, side).position, vertex(to, side + 1).position,
                   vertex(to, side + 2).position, vertex(to, side + 3).position},
                  material);
  }
}

}  // namespace rally
