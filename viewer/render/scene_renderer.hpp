// Draws the scene into the bound framebuffer, at one quality and with one set of models.
#pragma once

#include <memory>
#include <optional>

#include "viewer/render/cast_images.hpp"
#include "viewer/render/floor_renderer.hpp"
#include "viewer/render/solid_renderer.hpp"
#include "viewer/scene/moving_parts.hpp"

namespace rally {

class SceneRenderer {
 public:
  // For `waits`, see `PictureStyle`.
  SceneRenderer(const Preset& preset, const OwnModels& own, bool waits);

  // Comes before any drawing.
  void set_board(const Board& board);

  [[nodiscard]] const Scenery& scenery() const { return scenery_; }

  // Into a viewport that is cleared to `backdrop`. With a shadow map, that begins at the origin.
  void draw(const Snapshot& snapshot, const MovingParts& parts, glm::ivec2 size_px);

  // A later frame will have a sharper floor.
  [[nodiscard]] bool sharpening() const { return easel_.busy(); }

 private:
  void light(const ShaderProgram& program) const;
  void draw_still_marks(const Lens& lens);
  void draw_marks(Sprites marks, const Solids& solids, const Lens& lens);
  void draw_solids(const Lens& lens);
  void draw_horizon(const View& view);
  void draw_ghost(const Instance& ghost, const Lens& lens);
  void draw_sprites(const Sprites& sprites);

  Preset preset_;
  Easel easel_;
  FloorRenderer floor_;
  SolidRenderer solids_;
  std::optional<CastImages> cast_;
  ShaderProgram solid_program_;
  ShaderProgram quad_program_{"quad"};

  std::shared_ptr<GrowingTexture> sprite_sheet_;
  float sprite_px_ = 0;  // that this frame needs
  Triangles sprites_{quad_vertex_floats};
  Texture tile_side_;
  std::optional<Texture> horizon_;  // once it is seen
  Triangles horizon_ring_{quad_vertex_floats};

  Scenery scenery_;
  Area table_;
  Triangles sides_{quad_vertex_floats};
  std::optional<InstancedMesh> underworld_;
};

}  // namespace rally
