// Smooth edges without multisampling, which a software rasteriser cannot afford. Each outline and
// crease of a solid gets a fringe, one pixel wide, that fades from the solid's colour to nothing.
// See Sander and others, "Discontinuity Edge Overdraw", 2001.
#pragma once

#include <vector>

#include "viewer/scene/lens.hpp"
#include "viewer/scene/mesh.hpp"

namespace rally {

// On the table, with an instance's tint and wash in its colour. `material.tinted` is its opacity.
// Four in a row make a fringe.
using FringeVertex = MeshVertex;

class SoftEdges {
 public:
  explicit SoftEdges(const Mesh& mesh);

  void add_fringes(std::vector<FringeVertex>& fringes, const Instance& instance,
                   const Lens& lens) const;

 private:
  // An edge as one of its triangles has it, which lies to its left.
  struct Half {
    MeshVertex from;
    MeshVertex to;
  };

  // What decides whether an edge shows, apart from the rest so that the search stays in the cache.
  struct Hinge {
    std::array<glm::vec4, 2> planes{};  // of its triangles; the second is zero if there is one
    float length_mm = 0;
    bool crease = false;
  };

  std::vector<Hinge> hinges_;  // the longest first
  std::vector<std::array<Half, 2>> halves_;
};

}  // namespace rally
