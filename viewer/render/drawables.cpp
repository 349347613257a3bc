#include "viewer/render/drawables.hpp"

namespace rally {

void Triangles::set_indices(const std::vector<std::uint32_t>& indices) {
  glBindVertexArray(array_.name());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size() * sizeof(std::uint32_t), indices.data(),
               GL_DYNAMIC_DRAW);
}

void Triangles::draw(GLenum mode) const {
  glBindVertexArray(array_.name());
  glDrawArrays(mode, 0, vertices_.count());
}

void Triangles::draw_indices(std::size_t first, std::size_t count, int copies) const {
  glBindVertexArray(array_.name());
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
  const auto* offset = reinterpret_cast<const void*>(first * sizeof(std::uint32_t));
  glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT, offset,
                          copies);
}

InstancedMesh::InstancedMesh(const Mesh& mesh)
    : instances_(triangles_.array(), {4, 3, 4, 4}, 4, VertexBuffer::Rate::per_instance),
      index_count_(mesh.indices.size()) {
  triangles_.fill(mesh.vertices);
  triangles_.set_indices(mesh.indices);
}

void InstancedMesh::place(const std::vector<Instance>& instances) {
  if (!instances.empty() || instances_.count() > 0) {
    instances_.fill(instances);
  }
}

void InstancedMesh::draw() const {
  if (instances_.count() > 0 && index_count_ > 0) {
    triangles_.draw_indices(0, index_count_, instances_.count());
  }
}

}  // namespace rally
