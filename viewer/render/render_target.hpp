// A framebuffer of our own, with colour and depth.
#pragma once

#include "viewer/render/gl_object.hpp"

namespace rally {

class RenderTarget {
 public:
  // Leaves it bound. It gets as many of `samples` to a pixel as the driver has. Throws
  // std::runtime_error if the driver cannot make one so large.
  RenderTarget(int width, int height, int samples = 0);

  [[nodiscard]] GLuint name() const { return framebuffer_.name(); }
  [[nodiscard]] bool has_size(int width, int height) const {
    return width == width_ && height == height_;
  }

  // For reading its colours in a shader, between pixels too. Not for one with samples.
  void bind_as_texture() const { glBindTexture(GL_TEXTURE_2D, color_.name()); }

  // Copies its colours, with their bottom left corner at (x, y). Leaves `framebuffer` bound.
  void copy_to(GLuint framebuffer, int x = 0, int y = 0) const;

 private:
  int width_;
  int height_;
  GlFramebuffer framebuffer_;
  GlTexture color_;
  GlRenderbuffer samples_;
  GlRenderbuffer depth_;
};

GLuint bound_framebuffer();

}  // namespace rally
