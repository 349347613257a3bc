// The scene's triangles and meshes once they are handed to OpenGL.
#pragma once

#include <cstdint>

#include "viewer/render/vertex_buffer.hpp"
#include "viewer/scene/mesh.hpp"

namespace rally {

inline constexpr std::initializer_list<int> quad_vertex_floats{3, 2, 4};
inline constexpr std::initializer_list<int> mesh_vertex_floats{3, 3, 3, 3};

class Triangles {
 public:
  explicit Triangles(std::initializer_list<int> floats) : vertices_(array_, floats) {}

  template <class Vertex>
  void fill(const std::vector<Vertex>& vertices) {
    vertices_.fill(vertices);
  }

  void set_indices(const std::vector<std::uint32_t>& indices);

  // Three vertices in a row make a triangle, or two a line.
  void draw(GLenum mode = GL_TRIANGLES) const;
  void draw_indices(std::size_t first, std::size_t count, int copies = 1) const;

  [[nodiscard]] const GlVertexArray& array() const { return array_; }

 private:
  GlVertexArray array_;
  VertexBuffer vertices_;
  GlBuffer indices_;
};

class InstancedMesh {
 public:
  explicit InstancedMesh(const Mesh& mesh);

  void place(const std::vector<Instance>& instances);
  void draw() const;

 private:
  Triangles triangles_{mesh_vertex_floats};
  VertexBuffer instances_;
  std::size_t index_count_;
};

}  // namespace rally
