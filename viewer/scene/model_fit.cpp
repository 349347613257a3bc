#include "viewer/scene/model_fit.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <map>
#include <set>
#include <span>
#include <unordered_map>

#include "host/files/input.hpp"

namespace rally {
namespace {

constexpr int z_up = 0;
constexpr int y_up = 1;

glm::vec3 area_normal(const Mesh& mesh, std::size_t first) {
  const auto corner = [&](int i) { return mesh.vertices[mesh.indices[first + i]].position; };
  return glm::cross(corner(1) - corner(0), corner(2) - corner(0));
}

// Of the triangles that would touch the ground.
float sole_area(const Mesh& mesh, const Extent& extent, int axis) {
  const float ground = extent.low[axis] + extent.size()[axis] / 100;
  float area = 0;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    if (std::all_of(&mesh.indices[first], &mesh.indices[first] + 3, [&](std::uint32_t index) {
          return mesh.vertices[index].position[axis] <= ground;
        })) {
      area += std::abs(area_normal(mesh, first)[axis]);
    }
  }
  return area;
}

Extent checked_extent(const Mesh& mesh) {
  const Extent extent = mesh.extent();
  if (!std::isnormal(glm::length(extent.size()))) {
    refuse("all its points are in one place");
  }
  return extent;
}

void move_and_scale(Mesh& mesh, glm::vec3 from, glm::vec3 to, glm::vec3 scale) {
  const glm::vec3 proportions = scale / std::max({scale.x, scale.y, scale.z});
  for (MeshVertex& vertex : mesh.vertices) {
    vertex.position = to + (vertex.position - from) * scale;
    vertex.normal = glm::normalize(vertex.normal / proportions);
  }
}

glm::vec3 foot_of(const Extent& extent) {
  return {glm::vec2(extent.centre()), extent.low.z};
}

// Each corner keeps its own normal and colour, so creases and paint stay sharp.
Mesh clustered(const Mesh& mesh, float cell_mm) {
  const glm::vec3 low = mesh.extent().low;
  std::unordered_map<int, glm::vec4> sums;
  std::vector<int> cells;
  for (const MeshVertex& vertex : mesh.vertices) {
    const glm::ivec3 cell = (vertex.position - low) / cell_mm;
    cells.push_back(cell.x | cell.y << 10 | cell.z << 20);
    sums[cells.back()] += glm::vec4(vertex.position, 1);
  }
  Mesh result;
  std::set<std::array<int, 3>> taken;
  std::map<std::uint32_t, std::uint32_t> renumbered;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const std::span corners(&mesh.indices[first], 3);
    std::array key{cells[corners[0]], cells[corners[1]], cells[corners[2]]};
    std::ranges::rotate(key, std::ranges::min_element(key));
    if (key[0] == key[1] || key[1] == key[2] || key[0] == key[2] || !taken.insert(key).second) {
      continue;
    }
    for (const std::uint32_t corner : corners) {
      const auto [entry, is_new] = renumbered.emplace(corner, result.vertices.size());
      if (is_new) {
        const glm::vec4 sum = sums[cells[corner]];
        result.vertices.emplace_back(mesh.vertices[corner]).position = glm::vec3(sum) / sum.w;
      }
      result.indices.push_back(entry->second);
    }
  }
  return result;
}

}  // namespace

int guess_up_axis(const Mesh& mesh, std::string_view extension) {
  if (extension.starts_with(".gl")) {
    return y_up;
  }
  const Extent extent = mesh.extent();
  const auto on_plane = [&](int axis) {
    return std::abs(extent.low[axis]) <= extent.size()[axis] / 50;
  };
  if (on_plane(1) != on_plane(2)) {
    return on_plane(1) ? y_up : z_up;
  }
  const int habit = extension == ".obj" ? y_up : z_up;
  const auto sole = [&](int up) { return sole_area(mesh, extent, up == y_up ? 1 : 2); };
  return sole(1 - habit) > 4 * sole(habit) ? 1 - habit : habit;
}

Mesh stood_up(const Mesh& mesh, int up_axis, int turn_deg) {
  constexpr std::array<glm::vec3, 3> ups{{{0, 0, 1}, {0, 1, 0}, {1, 0, 0}}};
  constexpr std::array<glm::vec3, 3> fronts{{{0, -1, 0}, {0, 0, 1}, {0, 0, 1}}};
  const glm::vec3 up = ups[up_axis % 3] * (up_axis < 3 ? 1.0F : -1.0F);
  const glm::vec3 front = fronts[up_axis % 3];
  const Instance turned{.heading_rad = glm::radians(static_cast<float>(turn_deg))};
  Mesh result;
  result.add(mesh, {}, turned.turn() * glm::transpose(glm::mat3(front, glm::cross(up, front), up)));
  return result;
}

Mesh scaled_into(Mesh mesh, const Extent& room) {
  const Extent extent = checked_extent(mesh);
  float reach = 0;
  for (const MeshVertex& vertex : mesh.vertices) {
    reach = std::max(reach, glm::length(glm::vec2(vertex.position - extent.centre())));
  }
  const float room_reach = std::min(room.size().x, room.size().y) / 2;
  const float scale = 1 / std::max(reach / room_reach, extent.size().z / room.size().z);
  move_and_scale(mesh, foot_of(extent), foot_of(room), glm::vec3(scale));
  return mesh;
}

Mesh stretched_into(Mesh mesh, const Extent& room) {
  const Extent extent = checked_extent(mesh);
  const glm::vec3 size = glm::max(extent.size(), glm::length(extent.size()) / 1000);
  move_and_scale(mesh, foot_of(extent), foot_of(room), room.size() / size);
  return mesh;
}

Mesh simplified(const Mesh& mesh, std::size_t most_triangles) {
  float cell_mm = glm::length(mesh.extent().size()) / std::sqrt(static_cast<float>(most_triangles));
  Mesh result = mesh;
  for (; result.triangles() > most_triangles; cell_mm *= 1.3F) {
    result = clustered(mesh, cell_mm);
  }
  return result;
}

}  // namespace rally
