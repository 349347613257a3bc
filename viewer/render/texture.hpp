// Painted pictures in OpenGL, and how they get sharper as a camera comes near.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <vector>

#include "viewer/render/gl_object.hpp"
#include "viewer/scene/canvas.hpp"

namespace rally {

// A picture and its ever smaller copies. glGenerateMipmap takes llvmpipe over 60 ms for any.
using Mipmaps = std::vector<Canvas>;

// The smallest has at least so many pixels to the length of a field.
Mipmaps mipmaps_of(Canvas canvas, int least_px);

struct Filtering {
  bool blends_levels = false;  // which doubles the cost on a software rasteriser
  bool anisotropic = false;
};

class Texture {
 public:
  explicit Texture(const Filtering& filtering);

  void fill(const Mipmaps& levels) const;
  void bind() const { glBindTexture(GL_TEXTURE_2D, texture_.name()); }

 private:
  GlTexture texture_;
};

struct GrowingTexture {
  using Paint = std::function<Mipmaps(int field_px)>;

  GrowingTexture(Paint painter, const Filtering& filtering)
      : paint(std::move(painter)), texture(filtering) {}

  Paint paint;  // on any thread
  Texture texture;
  int field_px = 0;  // of what it holds
};

// Paints such textures again, one at a time.
class Easel {
 public:
  // Unless it `waits`, the work is done on another thread, and shows in a later frame.
  explicit Easel(bool waits) : waits_(waits) {}

  // Once a frame, before any `bind`.
  void collect();

  // Binds it as sharp as it is, and sees to it that it gets at least `field_px`.
  void bind(const std::shared_ptr<GrowingTexture>& growing, float field_px);

  [[nodiscard]] bool busy() const { return work_.valid(); }

 private:
  bool waits_;
  std::shared_ptr<GrowingTexture> subject_;
  int subject_px_ = 0;
  std::future<Mipmaps> work_;
};

}  // namespace rally
