// Draws the scene into the bound framebuffer, in two passes so that the first can be kept.
#pragma once

#include <deque>
#include <memory>

#include "viewer/render/drawables.hpp"
#include "viewer/render/shader_program.hpp"
#include "viewer/scene/moving_parts.hpp"

namespace rally {

class SceneRenderer {
 public:
  SceneRenderer();
  ~SceneRenderer();

  // Comes before any drawing, and is slow.
  void set_board(const Board& board);

  // Both expect the depth test on and blending off, and leave them so. `rows` is the viewport's
  // height.
  void draw_still(const View& view, int rows);
  void draw_moving(const Snapshot& snapshot, const View& view, int rows, const Layers& layers,
                   const ProgramPreview* preview = nullptr);
  void draw_sprites(const Sprites& sprites);

 private:
  struct Table;

  void bind_floor(const View& view, int rows) const;
  void use_solid_program(const View& view) const;
  void draw_solids(const Solids& solids);
  void draw_ghost(const Instance& ghost, const View& view);

  ShaderProgram solid_program_{"solid"};
  ShaderProgram quad_program_{"quad"};
  ShaderProgram belt_program_{"belt"};
  Texture sprite_sheet_;
  Texture tile_side_;
  std::deque<InstancedMesh> models_;  // by `Model`
  Triangles sprites_;
  std::unique_ptr<Table> table_;
};

}  // namespace rally
