#include "viewer/render/scene_renderer.hpp"

#include "viewer/scene/floor_picture.hpp"
#include "viewer/scene/table_surfaces.hpp"
#include "viewer/scene/tile_side_picture.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

constexpr std::initializer_list<int> quad_floats{3, 2, 4};
constexpr std::initializer_list<int> belt_floats{3, 2, 2, 4};
constexpr double seconds_per_belt_arrow = 1.6;
constexpr float ghost_opacity = 0.7F;

}  // namespace

struct SceneRenderer::Table {
  Table(const Board& board, Scenery board_scenery, const Canvas& picture)
      : scenery(std::move(board_scenery)), floor_texture(picture), below(underworld(board)) {
    floor.fill(floor_quads(board, picture));
    belts.fill(belt_quads(board, picture));
    sides.fill(side_quads(board));
  }

  Scenery scenery;
  Texture floor_texture;
  InstancedMesh below;
  Triangles floor{quad_floats};
  Triangles belts{belt_floats};
  Triangles sides{quad_floats};
};

SceneRenderer::SceneRenderer()
    : sprite_sheet_(sprite_sheet()), tile_side_(tile_side_picture()), sprites_(quad_floats) {
  for (int model = 0; model < model_count; ++model) {
    models_.emplace_back(mesh_of(static_cast<Model>(model)));
  }
}

SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::set_board(const Board& board) {
  const Scenery scenery = scenery_of(board);
  table_ = std::make_unique<Table>(board, scenery, floor_picture(board, scenery.fixtures));
}

void SceneRenderer::draw_still(const View& view, int rows) {
  glEnable(GL_CULL_FACE);
  quad_program_.use(view);
  bind_floor(view, rows);
  table_->floor.draw();
  tile_side_.bind();
  table_->sides.draw();
  use_solid_program(view);
  draw_solids(table_->scenery.solids);
  table_->below.draw({Instance{}});
  glDisable(GL_CULL_FACE);
}

void SceneRenderer::draw_moving(const Snapshot& snapshot, const View& view, int rows,
                                const Layers& layers, const ProgramPreview* preview) {
  const MovingParts parts = moving_parts_of(snapshot, table_->scenery, view, layers, preview);
  glEnable(GL_CULL_FACE);
  use_solid_program(view);
  draw_solids(parts.solids);
  belt_program_.use(view);
  belt_program_.set("travel", cycle(snapshot, seconds_per_belt_arrow));
  bind_floor(view, rows);
  table_->belts.draw();
  glDisable(GL_CULL_FACE);
  draw_sprites(parts.sprites);
  for (const Instance& ghost : parts.ghosts) {
    draw_ghost(ghost, view);
  }
  if (preview != nullptr) {
    glDisable(GL_DEPTH_TEST);
    draw_sprites(parts.marks);
    glEnable(GL_DEPTH_TEST);
  }
}

// Its depth comes first, so that only its outside is blended.
void SceneRenderer::draw_ghost(const Instance& ghost, const View& view) {
  InstancedMesh& robot = models_[static_cast<int>(Model::robot)];
  use_solid_program(view);
  glEnable(GL_CULL_FACE);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  robot.draw({ghost});
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, ghost_opacity);
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  robot.draw({ghost});
  glDisable(GL_BLEND);
  glDepthFunc(GL_LESS);
  glDisable(GL_CULL_FACE);
}

void SceneRenderer::draw_sprites(const Sprites& sprites) {
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  quad_program_.use(sprites.view());
  sprite_sheet_.bind();
  sprites_.fill(sprites.quads());
  sprites_.draw();
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

void SceneRenderer::bind_floor(const View& view, int rows) const {
  // Seen from high enough, near and far fields are much the same size.
  const bool steep = view.up.z < 0.8F;
  if (steep) {
    table_->floor_texture.bind_for(view.height_mm / static_cast<float>(rows));
  } else {
    table_->floor_texture.bind();
  }
}

void SceneRenderer::use_solid_program(const View& view) const {
  solid_program_.use(view);
  solid_program_.set("eye", view.eye);
  solid_program_.set("towards_light", towards_light);
}

void SceneRenderer::draw_solids(const Solids& solids) {
  for (int model = 0; model < model_count; ++model) {
    models_[model].draw(solids.of(static_cast<Model>(model)));
  }
}

}  // namespace rally
