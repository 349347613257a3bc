#include "viewer/scene/mesh.hpp"

#include <glm/geometric.hpp>

#include "viewer/scene/quads.hpp"

namespace rally {
namespace {

struct PlanPoint {
  glm::vec2 centre{};
  glm::vec2 outwards{};
};

// Anticlockwise, with the first point once.
std::vector<PlanPoint> plan_of(const Rounding& rounding) {
  const bool circle = rounding.core == glm::vec2(0);
  std::vector<PlanPoint> plan;
  for (int corner = 0; corner < 4; ++corner) {
    const glm::vec2 centre = rounding.core * glm::sign(unit((corner + 0.5F) * pi / 2));
    for (int step = 0; step < rounding.steps + (circle ? 0 : 1); ++step) {
      plan.push_back({centre, unit((corner + 1.0F * step / rounding.steps) * pi / 2)});
    }
  }
  return plan;
}

// Long pieces count for more, so that a side stays flat up to its bevel.
glm::vec2 normal_of(const std::vector<glm::vec2>& profile, std::size_t point) {
  const glm::vec2 along =
      profile[std::min(point + 1, profile.size() - 1)] - profile[point == 0 ? 0 : point - 1];
  return -left_of(glm::normalize(along));
}

}  // namespace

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

void Mesh::add_turned(const Rounding& rounding, const std::vector<glm::vec2>& profile,
                      const Material& material) {
  const std::vector<PlanPoint> plan = plan_of(rounding);
  const auto round = static_cast<std::uint32_t>(plan.size());
  for (std::size_t level = 0; level < profile.size(); ++level) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const glm::vec2 normal = normal_of(profile, level);
    for (std::uint32_t step = 0; step < round; ++step) {
      const auto [centre, outwards] = plan[step];
      vertices.push_back({{centre + outwards * profile[level].x, profile[level].y},
                          {outwards * normal.x, normal.y},
                          material});
      const std::uint32_t next = first + (step + 1) % round;
      if (level > 0) {
        add_quad(indices, {first + step - round, next - round, next, first + step});
      }
    }
  }
}

void Mesh::add_lid(const Rounding& rounding, glm::vec2 end, const Material& material) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (const auto& [centre, outwards] : plan_of(rounding)) {
    const auto number = static_cast<std::uint32_t>(vertices.size());
    vertices.push_back({{centre + outwards * end.x, end.y}, {0, 0, 1}, material});
    if (number >= first + 2) {
      indices.insert(indices.end(), {first, number - 1, number});
    }
  }
}

void Mesh::add_lidded(const Rounding& rounding, const std::vector<glm::vec2>& profile,
                      const Material& sides, const Material& top) {
  add_turned(rounding, profile, sides);
  add_lid(rounding, profile.back(), top);
}

void Mesh::add_rod(glm::vec3 from, glm::vec3 to, float radius, const Material& material, int steps,
                   float taper) {
  Mesh rod;
  rod.add_lidded({steps}, {{radius, 0}, {radius * taper, glm::distance(from, to)}}, material,
                 material);
  add(rod, from, pointing(to - from));
}

void Mesh::add(const Mesh& part, glm::vec3 foot, const glm::mat3& turn) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (const MeshVertex& vertex : part.vertices) {
    vertices.push_back({foot + turn * vertex.position, turn * vertex.normal, vertex.material});
  }
  for (const std::uint32_t index : part.indices) {
    indices.push_back(first + index);
  }
}

Extent Mesh::extent() const {
  const glm::vec3 first = vertices.empty() ? glm::vec3() : vertices.front().position;
  Extent all{first, first};
  for (const MeshVertex& vertex : vertices) {
    all = {glm::min(all.low, vertex.position), glm::max(all.high, vertex.position)};
  }
  return all;
}

glm::mat3 pointing(glm::vec3 direction) {
  const glm::vec3 z = glm::normalize(direction);
  const glm::vec3 hint = std::abs(z.z) < 0.9F ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0);
  const glm::vec3 x = glm::normalize(glm::cross(hint, z));
  return {x, glm::cross(z, x), z};
}

glm::mat3 Instance::turn() const {
  const glm::vec2 ahead = unit(heading_rad);
  const glm::vec2 roll = unit(roll_rad);
  return {glm::vec3(ahead * roll.x, -roll.y), glm::vec3(left_of(ahead), 0),
          glm::vec3(ahead * roll.y, roll.x)};
}

}  // namespace rally
