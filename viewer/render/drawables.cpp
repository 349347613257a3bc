#include "viewer/render/drawables.hpp"

#include <algorithm>
#include <cmath>

namespace rally {
namespace {

constexpr int smallest_level = 4;  // any smaller, and sprites would bleed into each other

// glGenerateMipmap takes llvmpipe over 60 ms for any picture.
void upload_levels(const Canvas& canvas, int level) {
  glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, canvas.size().x, canvas.size().y, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, canvas.pixels().data());
  if (level < smallest_level) {
    upload_levels(canvas.halved(), level + 1);
  }
}

void select_levels(const GlTexture& texture, int first_level, GLint filter) {
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, first_level);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
}

}  // namespace

Texture::Texture(const Canvas& canvas) : texels_per_mm_(canvas.pixels_per_mm()) {
  bind();
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, smallest_level);
  glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.5F);  // the sharper of two levels
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  upload_levels(canvas, 0);
}

// Blending two levels would double the cost on a software rasteriser.
void Texture::bind() const {
  select_levels(texture_, 0, GL_LINEAR_MIPMAP_NEAREST);
}

void Texture::bind_for(float mm_per_pixel) const {
  const int level = static_cast<int>(std::log2(mm_per_pixel * texels_per_mm_) + 0.2F);
  select_levels(texture_, std::clamp(level, 0, smallest_level), GL_LINEAR);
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
