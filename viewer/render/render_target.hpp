// A framebuffer of our own, with colour and depth.
#pragma once

#include "viewer/render/gl_object.hpp"

namespace rally {

class RenderTarget {
 public:
  // Leaves it bound. Throws std::runtime_error if the driver cannot make one so large.
  RenderTarget(int width, int height);

  [[nodiscard]] GLuint name() const { return framebuffer_.name(); }

 private:
  GlFramebuffer framebuffer_;
  GlRenderbuffer color_;
  GlRenderbuffer depth_;
};

}  // namespace rally
