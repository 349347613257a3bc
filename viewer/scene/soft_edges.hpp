// Smooth edges without multisampling, which a software rasteriser cannot afford. Each outline and
// crease of a solid gets a fringe, one pixel wide, that fades from the solid's colour to nothing.
// See Sander and others, "Discontinuity Edge Overdraw", 2001.
#pragma once

#include <vector>

#include "viewer/scene/lens.hpp"
#include "viewer/scene/mesh.hpp"

namespace rally {

// One end of a line, one pixel wide, that runs just outside an edge.
struct FringeVertex {
  MeshVertex point;  // on the table, with an instance's tint and wash in its colour
  glm::vec2 fade{};  // the opacity that it loses with each pixel to the right, and upwards
};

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
