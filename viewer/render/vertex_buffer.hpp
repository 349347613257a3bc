// A buffer of structs that are all floats, and how a shader reads them.
#pragma once

#include <initializer_list>
#include <vector>

#include "viewer/render/gl_object.hpp"

namespace rally {

class VertexBuffer {
 public:
  enum class Rate { per_vertex, per_instance };

  // Feeds the inputs of `array` from `first_location` on, each with so many floats. Leaves `array`
  // bound.
  VertexBuffer(const GlVertexArray& array, std::initializer_list<int> floats,
               GLuint first_location = 0, Rate rate = Rate::per_vertex);

  template <class Item>
  void fill(const std::vector<Item>& items) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, items.size() * sizeof(Item), items.data(), GL_DYNAMIC_DRAW);
    count_ = static_cast<GLsizei>(items.size());
  }

  [[nodiscard]] GLsizei count() const { return count_; }

 private:
  GlBuffer buffer_;
  GLsizei count_ = 0;
};

}  // namespace rally
