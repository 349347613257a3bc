// The scene's pictures, triangles and meshes once they are handed to OpenGL.
#pragma once

#include "viewer/render/vertex_buffer.hpp"
#include "viewer/scene/canvas.hpp"
#include "viewer/scene/mesh.hpp"

namespace rally {

class Texture {
 public:
  explicit Texture(const Canvas& canvas);

  // Each pixel is taken from the copy of the picture that suits its distance.
  void bind() const;

  // All are taken from one copy, which llvmpipe does in two thirds of the time.
  void bind_for(float mm_per_pixel) const;

 private:
  GlTexture texture_;
  float texels_per_mm_;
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
