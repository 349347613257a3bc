// A framebuffer of our own, with colour and depth.
#pragma once

#include "viewer/render/gl_object.hpp"

namespace rally {

class RenderTarget {
 public:
  // Leaves it bound. Throws std::runtime_error if the driver cannot make one so large.
  RenderTarget(int width, int height);

  [[nodiscard]] GLuint name() const { return framebuffer_.name(); }

  // For reading its colours in a shader, between pixels too.
  void bind_as_texture() const { glBindTexture(GL_TEXTURE_2D, color_.name()); }

 private:
  GlFramebuffer framebuffer_;
  GlTexture color_;
  GlRenderbuffer depth_;
};

}  // namespace rally
