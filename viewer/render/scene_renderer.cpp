#include "viewer/render/scene_renderer.hpp"

#include <algorithm>
#include <utility>

#include "viewer/scene/floor_marks.hpp"
#include "viewer/scene/horizon.hpp"
#include "viewer/scene/table_surfaces.hpp"
#include "viewer/scene/tile_side_picture.hpp"

namespace rally {
namespace {

constexpr float ghost_opacity = 0.7F;
constexpr float most_sprite_px = 256;
constexpr int least_sprite_px = 8;  // any smaller, and sprites would bleed into each other

// Turns blending on and the depth mask off while it lives.
class Translucent {
 public:
  explicit Translucent(GLenum source_factor) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(source_factor, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
  }
  ~Translucent() {
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
  }
  Translucent(const Translucent&) = delete;
  Translucent& operator=(const Translucent&) = delete;
};

Mipmaps paint_sprites(int side_px) {
  return mipmaps_of(sprite_sheet(side_px), least_sprite_px);
}

}  // namespace

SceneRenderer::SceneRenderer(const Preset& preset, const OwnModels& own, bool waits)
    : preset_(preset),
      easel_(waits),
      floor_(preset),
      solids_(preset, own),
      solid_program_("solid", preset.defines()),
      sprite_sheet_(std::make_shared<GrowingTexture>(paint_sprites, preset.filtering)),
      tile_side_(preset.filtering) {
  tile_side_.fill(mipmaps_of(tile_side_picture(), 1));
  horizon_ring_.fill(horizon_quads());
  if (preset.shadow_map) {
    cast_.emplace();
  }
  for (const Seat seat : all_seats) {
    if (const MeshesByFineness* meshes = own.instead_of(robot_model(seat))) {
      scenery_.own_robot_height_mm[seat] = meshes->back().extent().high.z;
    }
  }
}

void SceneRenderer::set_board(const Board& board) {
  const auto own_robot_height_mm = scenery_.own_robot_height_mm;
  scenery_ = scenery_of(board);
  scenery_.own_robot_height_mm = own_robot_height_mm;
  table_ = table_area(board);
  floor_.set_board(board);
  sides_.fill(side_quads(board));
  underworld_.emplace(underworld(board)).place({Instance{}});
}

void SceneRenderer::draw(const Snapshot& snapshot, const MovingParts& parts, glm::ivec2 size_px) {
  const Lens lens(parts.sprites.view(), size_px.y);
  easel_.collect();
  solids_.choose({&scenery_.solids, &parts.solids}, lens);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  if (cast_) {
    cast_->draw(table_, lens.view(), size_px, [this] { solids_.draw(Model::wall); });
  }
  const FloorRenderer::Drawn floor = floor_.draw(
      snapshot, lens, easel_, [this](const ShaderProgram& program) { light(program); },
      [this](const Lens& above) { draw_still_marks(above); });
  glFlush();  // a software driver fills it in on other cores meanwhile
  sprite_px_ = std::min(floor.field_px, most_sprite_px);
  if (!floor.marked) {
    draw_still_marks(lens);
  }
  draw_marks(Sprites(lens.view()), parts.solids, lens);
  draw_solids(lens);
  glDisable(GL_CULL_FACE);
  draw_horizon(lens.view());
  if (preset_.samples == 0) {
    const Translucent translucent(GL_SRC_ALPHA);
    solids_.draw_fringes(lens);
  }
  draw_sprites(parts.sprites);
  for (const Instance& ghost : parts.ghosts) {
    draw_ghost(ghost, lens);
  }
  glDisable(GL_DEPTH_TEST);
  draw_sprites(parts.marks);
}

void SceneRenderer::light(const ShaderProgram& program) const {
  if (cast_) {
    cast_->hand_to(program);
  }
}

void SceneRenderer::draw_still_marks(const Lens& lens) {
  Sprites marks(lens.view());
  add_floor_marks(marks, scenery_, lens);
  draw_marks(std::move(marks), scenery_.solids, lens);
}

// With the shadows of `solids`. So far there is only the floor, and these are pushed just behind
// it. So a reversed depth test keeps them off the pits and within the table's edge.
void SceneRenderer::draw_marks(Sprites marks, const Solids& solids, const Lens& lens) {
  add_contact_shadows(marks, solids, lens);
  if (!cast_) {
    add_cast_shadows(marks, solids, lens);
  }
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(1, 64);
  glDepthFunc(GL_GREATER);
  draw_sprites(marks);
  glDepthFunc(GL_LESS);
  glDisable(GL_POLYGON_OFFSET_FILL);
}

void SceneRenderer::draw_solids(const Lens& lens) {
  solid_program_.use(lens.view());
  light(solid_program_);
  solids_.draw();
  quad_program_.use(lens.view());
  tile_side_.bind();
  sides_.draw();
  solid_program_.use();
  if (underworld_) {
    underworld_->draw();
  }
}

void SceneRenderer::draw_horizon(const View& view) {
  if (!sees_horizon(view)) {
    return;
  }
  if (!horizon_) {
    horizon_.emplace(Filtering{}).fill({horizon_picture()});
  }
  horizon_->bind();
  quad_program_.use(view_from_afar(view));
  horizon_ring_.draw();
}

// Its depth comes first, so that only its outside is blended.
void SceneRenderer::draw_ghost(const Instance& ghost, const Lens& lens) {
  solid_program_.use();
  glEnable(GL_CULL_FACE);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  solids_.draw_one(Model::robot, ghost, lens);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, ghost_opacity);
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  solids_.draw_one(Model::robot, ghost, lens);
  glDisable(GL_BLEND);
  glDepthFunc(GL_LESS);
  glDisable(GL_CULL_FACE);
}

void SceneRenderer::draw_sprites(const Sprites& sprites) {
  if (sprites.quads().empty()) {
    return;
  }
  const Translucent translucent(GL_ONE);
  quad_program_.use(sprites.view());
  easel_.bind(sprite_sheet_, sprite_px_);
  sprites_.fill(sprites.quads());
  sprites_.draw();
}

}  // namespace rally
