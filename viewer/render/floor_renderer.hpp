// Draws the fields and their belts.
#pragma once

#include <functional>
#include <map>

#include "host/session/snapshot.hpp"
#include "viewer/render/drawables.hpp"
#include "viewer/render/preset.hpp"
#include "viewer/render/shader_program.hpp"
#include "viewer/scene/floor_plan.hpp"

namespace rally {

class FloorRenderer {
 public:
  // Sets what a program needs beyond the view.
  using Lighting = std::function<void(const ShaderProgram&)>;

  explicit FloorRenderer(const Preset& preset) : preset_(preset) {}

  // It keeps the pictures that the last board had too.
  void set_board(const Board& board);

  // Returns how many pixels wide the nearest field is.
  float draw(const Snapshot& snapshot, const Lens& lens, Easel& easel, const Lighting& lighting);

 private:
  const ShaderProgram& program_for(const FieldPrint& print, bool flat);

  Preset preset_;
  std::map<std::string, ShaderProgram> programs_;  // by their defines, once they are needed
  FloorPlan plan_;
  std::vector<std::shared_ptr<GrowingTexture>> pictures_;  // by patch
  Triangles triangles_{{2, 2}};
};

}  // namespace rally
