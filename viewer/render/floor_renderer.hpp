// Draws the fields and their belts.
#pragma once

#include <functional>
#include <map>

#include "host/session/snapshot.hpp"
#include "viewer/render/drawables.hpp"
#include "viewer/render/preset.hpp"
#include "viewer/render/render_target.hpp"
#include "viewer/render/shader_program.hpp"
#include "viewer/scene/floor_plan.hpp"

namespace rally {

class FloorRenderer {
 public:
  // Sets what a program needs beyond the view.
  using Lighting = std::function<void(const ShaderProgram&)>;
  // Draws what lies on the floor and never changes.
  using Marks = std::function<void(const Lens&)>;

  explicit FloorRenderer(const Preset& preset) : preset_(preset) {}

  // It keeps the pictures that the last board had too.
  void set_board(const Board& board);

  // Returns how many pixels wide the nearest field is, and whether it has drawn `marks` too. A
  // software rasteriser gains much if they and the fields are baked into one picture, and that
  // serves a camera which is far and high.
  struct Drawn {
    float field_px = 0;
    bool marked = false;
  };
  Drawn draw(const Snapshot& snapshot, const Lens& lens, Easel& easel, const Lighting& lighting,
             const Marks& marks);

 private:
  const ShaderProgram& program(const std::string& defines);
  const RenderTarget* baked_for(float field_px, Easel& easel, const Marks& marks);
  void bake(glm::ivec2 size_px, Easel& easel, const Marks& marks);

  Preset preset_;
  std::map<std::string, ShaderProgram> programs_;  // by their defines, once they are needed
  FloorPlan plan_;
  std::vector<std::shared_ptr<GrowingTexture>> pictures_;  // by patch
  Area table_;
  std::map<int, RenderTarget> baked_;  // by the pixels of a field
  Triangles triangles_{{2, 2}};
};

}  // namespace rally
