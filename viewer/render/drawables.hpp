// The scene's pictures, triangles and meshes once they are handed to OpenGL.
#pragma once

#include "viewer/render/vertex_buffer.hpp"
#include "viewer/scene/canvas.hpp"
#include "viewer/scene/mesh.hpp"

namespace rally {

class Texture {
 public:
  explicit Texture(const Canvas& canvas);

  void bind() const { glBindTexture(GL_TEXTURE_2D, texture_.name()); }

 private:
  GlTexture texture_;
};

class Triangles {
 public:
  explicit Triangles(std::initializer_list<int> floats) : vertices_(array_, floats) {}

  template <class Vertex>
  void fill(const std::vector<Vertex>& vertices) {
    vertices_.fill(vertices);
  }

  void draw() const;

 private:
  GlVertexArray array_;
  VertexBuffer vertices_;
};

class InstancedMesh {
 public:
  explicit InstancedMesh(const Mesh& mesh);

  void draw(const std::vector<Instance>& instances);

 private:
  GlVertexArray array_;
  VertexBuffer vertices_;
  VertexBuffer instances_;
  GlBuffer indices_;
  GLsizei index_count_;
};

}  // namespace rally
