#include "viewer/render/cast_images.hpp"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <utility>

#include "viewer/scene/color.hpp"

namespace rally {
namespace {

constexpr int shadow_unit = 1;
constexpr int mirror_unit = 2;
constexpr float tallest_mm = 130;

}  // namespace

CastImages::CastImages() {
  glBindTexture(GL_TEXTURE_2D, shadow_map_.name());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void CastImages::draw(const Area& table, const View& view, glm::ivec2 size_px,
                      const std::function<void()>& draw_solids) {
  const GLuint destination = bound_framebuffer();
  size_px_ = size_px;
  draw_shadows(table, draw_solids);
  draw_mirrored(view, draw_solids);
  glBindFramebuffer(GL_FRAMEBUFFER, destination);
  glViewport(0, 0, size_px.x, size_px.y);
}

// Shadows are soft, so one map serves the largest table. It has each point where its shadow falls.
void CastImages::draw_shadows(const Area& table, const std::function<void()>& draw_solids) {
  const Area area = table.grown(tallest_mm);
  const float side_mm = std::max(area.size().x, area.size().y);
  const int side_px = std::min(static_cast<int>(1.5F * side_mm), 4096);
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.name());
  if (std::exchange(shadow_side_px_, side_px) != side_px) {
    glBindTexture(GL_TEXTURE_2D, shadow_map_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side_px, side_px, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.name(),
                           0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
  }
  glm::mat4 shear(1);
  shear[2] = {shadow_offset(1), 1, 0};
  table_to_shadow_ =
      glm::ortho(area.low.x, area.high.x, area.low.y, area.high.y, -tallest_mm, tallest_mm) * shear;
  glViewport(0, 0, side_px, side_px);
  glClear(GL_DEPTH_BUFFER_BIT);
  depth_program_.use({.table_to_clip = table_to_shadow_});
  draw_solids();
}

// At half the size, which blurs it as a scuffed cover does.
void CastImages::draw_mirrored(const View& view, const std::function<void()>& draw_solids) {
  const glm::ivec2 size = (size_px_ + 1) / 2;
  if (!mirrored_ || !mirrored_->has_size(size.x, size.y)) {
    mirrored_.emplace(size.x, size.y);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, mirrored_->name());
  glViewport(0, 0, size.x, size.y);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  const glm::vec3 flip{1, 1, -1};
  mirror_program_.use({glm::scale(view.table_to_clip, flip), view.eye * flip});
  glFrontFace(GL_CW);
  draw_solids();
  glFrontFace(GL_CCW);
}

void CastImages::hand_to(const ShaderProgram& program) const {
  glActiveTexture(GL_TEXTURE0 + shadow_unit);
  glBindTexture(GL_TEXTURE_2D, shadow_map_.name());
  if (mirrored_) {
    glActiveTexture(GL_TEXTURE0 + mirror_unit);
    mirrored_->bind_as_texture();
  }
  glActiveTexture(GL_TEXTURE0);
  program.set("shadow_map", shadow_unit);
  program.set("mirrored", mirror_unit);
  program.set("table_to_shadow", table_to_shadow_);
  program.set("viewport_size", glm::vec2(size_px_));
}

}  // namespace rally
