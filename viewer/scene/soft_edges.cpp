#include "viewer/scene/soft_edges.hpp"

#include <algorithm>
#include <map>

namespace rally {
namespace {

constexpr float shortest_px = 3;        // anything shorter has no stairs to hide
constexpr float shortest_inner_px = 7;  // the same of a crease, or of paint
constexpr float lift_px = 2;            // towards the eye, clear of the faces beside the edge

using Corner = std::array<int, 3>;

Corner corner_of(const MeshVertex& vertex) {
  const glm::ivec3 place = glm::round(vertex.position * 64.0F);
  return {place.x, place.y, place.z};
}

bool looks_alike(const MeshVertex& a, const MeshVertex& b) {
  return a.material == b.material && glm::dot(a.normal, b.normal) > 0.9F;
}

}  // namespace

SoftEdges::SoftEdges(const Mesh& mesh) {
  std::vector<std::pair<Hinge, std::array<Half, 2>>> edges;
  std::map<std::pair<Corner, Corner>, std::size_t> unpaired;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto vertex = [&](int corner) { return mesh.vertices[mesh.indices[first + corner % 3]]; };
    const glm::vec3 origin = vertex(0).position;
    const glm::vec3 normal = glm::cross(vertex(1).position - origin, vertex(2).position - origin);
    const glm::vec4 plane{normal, -glm::dot(normal, origin)};
    for (int corner = 0; corner < 3 && normal != glm::vec3(0); ++corner) {
      const Half half{vertex(corner), vertex(corner + 1)};
      const auto twin = unpaired.extract({corner_of(half.to), corner_of(half.from)});
      if (!twin) {
        unpaired[{corner_of(half.from), corner_of(half.to)}] = edges.size();
        edges.push_back({{{plane}, glm::distance(half.from.position, half.to.position)}, {half}});
        continue;
      }
      auto& [hinge, halves] = edges[twin.mapped()];
      hinge.planes[1] = plane;
      halves[1] = half;
      hinge.crease = !looks_alike(halves[0].from, half.to) || !looks_alike(halves[0].to, half.from);
      // Of two faces in sight only one has a fringe: the upper, which its neighbours continue.
      if (half.from.normal.z > halves[0].from.normal.z) {
        std::swap(hinge.planes[0], hinge.planes[1]);
        std::swap(halves[0], halves[1]);
      }
    }
  }
  std::ranges::sort(edges, std::greater(), [](const auto& edge) { return edge.first.length_mm; });
  for (const auto& [hinge, halves] : edges) {
    hinges_.push_back(hinge);
    halves_.push_back(halves);
  }
}

void SoftEdges::add_fringes(std::vector<FringeVertex>& fringes, const Instance& instance,
                            const Lens& lens) const {
  const glm::mat3 turn = instance.turn();
  const glm::vec3 eye = lens.view().eye;
  const glm::vec4 own_eye{(eye - instance.position) * turn / instance.stretch, 1};
  const float scale = lens.pixels_per_mm(instance.position);
  const float most_stretch = std::max({instance.stretch.x, instance.stretch.y, instance.stretch.z});
  const auto placed = [&](MeshVertex vertex) {
    Material& material = vertex.material;
    material.color *= glm::mix(glm::vec3(1), instance.tint, material.tinted);
    material.color = material.color * (1 - instance.wash.a) + glm::vec3(instance.wash);
    return MeshVertex{instance.position + turn * (vertex.position * instance.stretch),
                      turn * vertex.normal, material};
  };
  const auto add_fringe = [&](const MeshVertex& from, const MeshVertex& to) {
    const glm::vec3 across = glm::cross(to.position - from.position, eye - from.position);
    if (glm::distance(from.position, to.position) * scale < shortest_px || across == glm::vec3(0)) {
      return;
    }
    const glm::vec3 outwards = glm::normalize(across);
    const glm::vec2 on_screen = glm::normalize(
        glm::vec2(glm::dot(outwards, lens.view().right), glm::dot(outwards, lens.view().up)));
    // A slanting line has one pixel in each row or column, and so is thinner.
    const float width_px = std::max(std::abs(on_screen.x), std::abs(on_screen.y));
    for (MeshVertex end : {from, to}) {
      const glm::vec3 lift = glm::normalize(eye - end.position) * lift_px;
      // It begins a little inside, so that rounding leaves no gap.
      end.position += (lift + outwards * 0.45F * width_px) / lens.pixels_per_mm(end.position);
      fringes.push_back({end, on_screen / width_px});
    }
  };
  for (std::size_t edge = 0; edge < hinges_.size(); ++edge) {
    const Hinge& hinge = hinges_[edge];
    if (hinge.length_mm * most_stretch * scale < shortest_px) {
      return;
    }
    const bool first_shows = glm::dot(hinge.planes[0], own_eye) > 0;
    const bool second_shows = glm::dot(hinge.planes[1], own_eye) > 0;
    const bool outline = first_shows != second_shows && hinge.planes[1] != glm::vec4(0);
    const bool inner = first_shows && (hinge.crease || !second_shows);
    if (outline || (inner && hinge.length_mm * most_stretch * scale >= shortest_inner_px)) {
      const Half& half = halves_[edge][first_shows ? 0 : 1];
      add_fringe(placed(half.from), placed(half.to));
    }
  }
}

}  // namespace rally
