// What solids leave on the floor at the best quality: their shadows, and their images in the
// covers.
#pragma once

#include <functional>
#include <optional>

#include "viewer/render/render_target.hpp"
#include "viewer/render/shader_program.hpp"

namespace rally {

class CastImages {
 public:
  CastImages();

  // Calls `draw_solids` twice, each time with a program in use. It keeps the bound framebuffer and
  // viewport, which begins at the origin.
  void draw(const Area& table, const View& view, glm::ivec2 size_px,
            const std::function<void()>& draw_solids);

  // For a program that is in use, and was built with a shadow map.
  void hand_to(const ShaderProgram& program) const;

 private:
  void draw_shadows(const Area& table, const std::function<void()>& draw_solids);
  void draw_mirrored(const View& view, const std::function<void()>& draw_solids);

  ShaderProgram depth_program_{"solid"};
  ShaderProgram mirror_program_{"solid", "#define PIXEL_LIGHT\n#define MIRRORED\n"};
  GlFramebuffer shadow_framebuffer_;
  GlTexture shadow_map_;
  int shadow_side_px_ = 0;
  glm::mat4 table_to_shadow_{1};
  std::optional<RenderTarget> mirrored_;
  glm::ivec2 size_px_{};
};

}  // namespace rally
