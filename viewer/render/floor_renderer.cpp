#include "viewer/render/floor_renderer.hpp"

#include <algorithm>
#include <utility>

#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

constexpr double seconds_per_arrow = 1.6;  // of a normal belt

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
  const Color paint = rgb(express ? (acts ? 0x8fd4ff : 0x4594d6) : (acts ? 0xffc468 : 0xc98236));
  program.set("lane_axes", glm::vec4(unit(turned(exit, shape.left ? -1 : 1)), unit(exit)));
  program.set("fed_from", glm::vec3(shape.behind, !is_straight(shape), shape.left && shape.right));
  program.set("travel", cycle(snapshot, seconds_per_arrow / (express ? 2 : 1)));
  program.set("rubber", glm::vec3(rgb(express ? 0x11264a : 0x2b2829)));
  program.set("paint", glm::vec3(paint));
  program.set("arrow_shape", express ? glm::vec2(0.14F, 0.08F) : glm::vec2(-1, 1.13F));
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
}

const ShaderProgram& FloorRenderer::program_for(const FieldPrint& print, bool flat) {
  std::string defines = preset_.defines();
  if (print.field.is_belt()) {
    defines += is_straight(print.belt) ? "#define BELT\n#define STRAIGHT\n" : "#define BELT\n";
  }
  if (const int taps = flat ? preset_.flat_taps : preset_.steep_taps; taps > 1) {
    defines += "#define TAPS " + std::to_string(taps) + "\n";
  }
  return programs_.try_emplace(defines, "floor", defines).first->second;
}

float FloorRenderer::draw(const Snapshot& snapshot, const Lens& lens, Easel& easel,
                          const Lighting& lighting) {
  const FloorInSight sight = floor_in_sight(plan_, lens);
  triangles_.set_indices(sight.indices);
  std::map<const ShaderProgram*, std::vector<FloorBatch>> by_program;
  for (const FloorBatch& batch : sight.batches) {
    by_program[&program_for(plan_.patches[batch.patch].print, batch.flat)].push_back(batch);
  }
  for (const auto& [program, batches] : by_program) {
    program->use(lens.view());
    lighting(*program);
    for (const FloorBatch& batch : batches) {
      const FieldPrint& print = plan_.patches[batch.patch].print;
      if (print.field.is_belt()) {
        set_belt(*program, print, snapshot);
      }
      easel.bind(pictures_[batch.patch], std::min(batch.field_px, preset_.most_field_px));
      triangles_.draw_indices(batch.first, batch.count);
    }
  }
  return sight.field_px;
}

}  // namespace rally
