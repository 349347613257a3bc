#include "viewer/render/vertex_buffer.hpp"

#include <numeric>

namespace rally {

VertexBuffer::VertexBuffer(const GlVertexArray& array, std::initializer_list<int> floats,
                           GLuint first_location, Rate rate) {
  glBindVertexArray(array.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  const GLsizei stride = std::accumulate(floats.begin(), floats.end(), 0) * sizeof(float);
  GLuint location = first_location;
  std::size_t offset = 0;
  for (const int size : floats) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, stride, (const void*)offset);
    glVertexAttribDivisor(location, rate == Rate::per_instance ? 1 : 0);
    offset += size * sizeof(float);
    ++location;
  }
}

}  // namespace rally
