#include "viewer/render/floor_renderer.hpp"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <utility>

#include "viewer/scene/belt_art.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

constexpr double seconds_per_arrow = 1.6;  // of a normal belt

// The picture has no smaller copies, so its pixels must be near the screen's in size.
constexpr std::array baked_field_px{4, 8, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128};
constexpr int most_baked_pixels = 4'000'000;

bool is_straight(BeltShape shape) {
  return !shape.left && !shape.right;
}

// Its arrows light up while it carries robots.
void set_belt(const ShaderProgram& program, const FieldPrint& print, const Snapshot& snapshot) {
  const bool express = print.field.floor == Floor::express;
  const BeltShape shape = print.belt;
  const Direction exit = print.field.exit;
  const bool acts = stage_progress(snapshot, Stage::belts, 1) ||
                    (express && stage_progress(snapshot, Stage::express_belts, 1));
  program.set("lane_axes", glm::vec4(unit(turned(exit, shape.left ? -1 : 1)), unit(exit)));
  program.set("fed_from", glm::vec3(shape.behind, !is_straight(shape), shape.left && shape.right));
  program.set("travel", cycle(snapshot, seconds_per_arrow / (express ? 2 : 1)));
  program.set("rubber", glm::vec3(belt_rubber_color(express)));
  program.set("paint", glm::vec3(belt_arrow_color(express, acts)));
  program.set("arrow_shape", express ? glm::vec2(0.14F, 0.08F) : glm::vec2(-1, 1.13F));
}

std::string defines_for(const FieldPrint& print, int taps, bool baked) {
  std::string defines = baked ? "#define BAKED\n" : "";
  if (print.field.is_belt()) {
    defines += is_straight(print.belt) ? "#define BELT\n#define STRAIGHT\n" : "#define BELT\n";
  }
  return taps > 1 ? defines + "#define TAPS " + std::to_string(taps) + "\n" : defines;
}

}  // namespace

void FloorRenderer::set_board(const Board& board) {
  const FloorPlan old_plan = std::exchange(plan_, floor_plan(board));
  const auto old_pictures = std::exchange(pictures_, {});
  for (const FloorPatch& patch : plan_.patches) {
    const auto known = std::ranges::find(old_plan.patches, patch.print, &FloorPatch::print);
    const auto paint = [print = patch.print](int field_px) {
      return mipmaps_of(field_picture(print, field_px), 1);
    };
    pictures_.push_back(known != old_plan.patches.end()
                            ? old_pictures[known - old_plan.patches.begin()]
                            : std::make_shared<GrowingTexture>(paint, preset_.filtering));
  }
  triangles_.fill(plan_.vertices);
  table_ = table_area(board);
  baked_.clear();
}

const ShaderProgram& FloorRenderer::program(const std::string& defines) {
  return programs_.try_emplace(defines, "floor", preset_.defines() + defines).first->second;
}

// Into the bound framebuffer. The belts' lanes stay clear.
void FloorRenderer::bake(glm::ivec2 size_px, Easel& easel, const Marks& marks) {
  const Lens lens({.table_to_clip = glm::ortho(table_.low.x, table_.high.x, table_.low.y,
                                               table_.high.y, -100.0F, 100.0F),
                   .eye = {table_.centre(), 1e6},
                   .right = {1, 0, 0},
                   .up = {0, 1, 0}},
                  size_px.y);
  glViewport(0, 0, size_px.x, size_px.y);
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  const FloorInSight all = floor_in_sight(plan_, lens);
  triangles_.set_indices(all.indices);
  program("#define BAKING\n").use(lens.view());
  for (const FloorBatch& batch : all.batches) {
    easel.bind(pictures_[batch.patch], batch.field_px);
    triangles_.draw_indices(batch.first, batch.count);
  }
  marks(lens);
}

// Null if it would be too large.
const RenderTarget* FloorRenderer::baked_for(float field_px, Easel& easel, const Marks& marks) {
  const auto* size = std::ranges::lower_bound(baked_field_px, 0.85F * field_px);
  if (size == baked_field_px.end()) {
    return nullptr;
  }
  const glm::ivec2 size_px = glm::ivec2(glm::round(table_.size() / field_side_mm)) * *size;
  if (size_px.x * size_px.y > most_baked_pixels || std::max(size_px.x, size_px.y) > 4096) {
    return nullptr;
  }
  if (!baked_.contains(*size)) {
    const GLuint destination = bound_framebuffer();
    glm::ivec4 viewport{};
    glGetIntegerv(GL_VIEWPORT, &viewport.x);
    baked_.try_emplace(*size, size_px.x, size_px.y);
    bake(size_px, easel, marks);
    glBindFramebuffer(GL_FRAMEBUFFER, destination);
    glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
  }
  return &baked_.at(*size);
}

FloorRenderer::Drawn FloorRenderer::draw(const Snapshot& snapshot, const Lens& lens, Easel& easel,
                                         const Lighting& lighting, const Marks& marks) {
  FloorInSight sight = floor_in_sight(plan_, lens);
  const RenderTarget* baked =
      preset_.samples == 0 && sight.even ? baked_for(sight.field_px, easel, marks) : nullptr;
  std::map<std::string, std::vector<FloorBatch>> by_defines;
  if (baked != nullptr) {
    std::erase_if(sight.batches, [&](const FloorBatch& batch) {
      return !plan_.patches[batch.patch].print.field.is_belt();
    });
    // The parking tile's patch is the last, and stands for all that is no belt.
    sight.batches.push_back({.patch = static_cast<int>(plan_.patches.size()) - 1,
                             .first = sight.indices.size(),
                             .count = plan_.still_indices.size()});
    sight.indices.insert(sight.indices.end(), plan_.still_indices.begin(),
                         plan_.still_indices.end());
    baked->bind_as_texture();
  }
  for (const FloorBatch& batch : sight.batches) {
    by_defines[defines_for(plan_.patches[batch.patch].print,
                           batch.flat ? preset_.flat_taps : preset_.steep_taps, baked != nullptr)]
        .push_back(batch);
  }
  triangles_.set_indices(sight.indices);
  for (const auto& [defines, batches] : by_defines) {
    const ShaderProgram& shader = program(defines);
    shader.use(lens.view());
    shader.set("baked_area", glm::vec4(table_.low, table_.size()));
    lighting(shader);
    for (const FloorBatch& batch : batches) {
      if (const FieldPrint& print = plan_.patches[batch.patch].print; print.field.is_belt()) {
        set_belt(shader, print, snapshot);
      }
      if (baked == nullptr) {
        easel.bind(pictures_[batch.patch], std::min(batch.field_px, preset_.most_field_px));
      }
      triangles_.draw_indices(batch.first, batch.count);
    }
  }
  return {sight.field_px, baked != nullptr};
}

}  // namespace rally
