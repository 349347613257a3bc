#include "viewer/render/drawables.hpp"

namespace rally {

Texture::Texture(const Canvas& canvas) {
  bind();
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, canvas.size().x, canvas.size().y, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, canvas.pixels().data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 4);
  glGenerateMipmap(GL_TEXTURE_2D);
  // Blending two levels doubles the cost on a software rasteriser. The bias picks the sharper one.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.5F);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Triangles::draw() const {
  glBindVertexArray(array_.name());
  glDrawArrays(GL_TRIANGLES, 0, vertices_.count());
}

InstancedMesh::InstancedMesh(const Mesh& mesh)
    : vertices_(array_, {3, 3, 3, 2}),
      instances_(array_, {4, 3, 4}, 4, VertexBuffer::Rate::per_instance),
      index_count_(static_cast<GLsizei>(mesh.indices.size())) {
  vertices_.fill(mesh.vertices);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, index_count_ * sizeof(std::uint32_t), mesh.indices.data(),
               GL_STATIC_DRAW);
}

void InstancedMesh::draw(const std::vector<Instance>& instances) {
  if (instances.empty()) {
    return;
  }
  instances_.fill(instances);
  glBindVertexArray(array_.name());
  glDrawElementsInstanced(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr, instances_.count());
}

}  // namespace rally
