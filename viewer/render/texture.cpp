#include "viewer/render/texture.hpp"

#include <algorithm>
#include <bit>

namespace rally {
namespace {

constexpr int first_field_px = 128;

}  // namespace

Mipmaps mipmaps_of(Canvas canvas, int least_px) {
  Mipmaps levels;
  levels.push_back(std::move(canvas));
  while (std::lround(levels.back().pixels_per_mm() * field_side_mm) >= 2 * least_px) {
    levels.push_back(levels.back().halved());
  }
  return levels;
}

Texture::Texture(const Filtering& filtering) {
  bind();
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  filtering.blends_levels ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.4F);  // rather the sharper of two levels
  if (filtering.anisotropic) {
    GLfloat most = 1;
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(most, 16.0F));
  }
}

void Texture::fill(const Mipmaps& levels) const {
  bind();
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, static_cast<int>(levels.size()) - 1);
  for (int level = 0; level < std::ssize(levels); ++level) {
    const Canvas& canvas = levels[level];
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, canvas.size().x, canvas.size().y, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, canvas.pixels().data());
  }
}

void Easel::collect() {
  if (busy() && work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    subject_->texture.fill(work_.get());
    subject_->field_px = subject_px_;
    subject_.reset();
  }
}

void Easel::bind(const std::shared_ptr<GrowingTexture>& growing, float field_px) {
  const int wanted_px =
      std::max(static_cast<int>(std::bit_ceil(static_cast<unsigned>(field_px))), first_field_px);
  if (const int due_px = waits_ ? wanted_px : first_field_px; growing->field_px < due_px) {
    growing->texture.fill(growing->paint(due_px));
    growing->field_px = due_px;
  }
  if (growing->field_px < wanted_px && !busy()) {
    subject_ = growing;
    subject_px_ = wanted_px;
    work_ = std::async(std::launch::async, growing->paint, wanted_px);
  }
  growing->texture.bind();
}

}  // namespace rally
