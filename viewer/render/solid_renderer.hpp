// Draws copies of the models, ours or users', each as fine as its size on the screen calls for.
#pragma once

#include <deque>
#include <optional>

#include "viewer/render/drawables.hpp"
#include "viewer/render/preset.hpp"
#include "viewer/render/shader_program.hpp"
#include "viewer/scene/own_models.hpp"
#include "viewer/scene/soft_edges.hpp"

namespace rally {

class SolidRenderer {
 public:
  SolidRenderer(const Preset& preset, const OwnModels& own);

  // Chooses what the next calls draw: those in sight, or near enough to cast a shadow into it.
  void choose(std::initializer_list<const Solids*> groups, const Lens& lens);

  // With the program in use. `first` leaves out the models before it.
  void draw(Model first = {}) const;
  void draw_one(Model model, const Instance& instance, const Lens& lens);

  // After `draw`, with blending on and the depth mask off.
  void draw_fringes(const Lens& lens);

 private:
  struct Form {
    explicit Form(Mesh source);

    Mesh mesh;
    Extent extent;
    InstancedMesh copies;
    std::optional<SoftEdges> edges;  // once they are needed
    std::vector<Instance> chosen;
  };

  Form& form_for(Model model, const Instance& instance, const Lens& lens);

  Preset preset_;
  std::deque<Form> forms_;  // by model, and then by fineness
  ShaderProgram fringe_program_{"fringe"};
  Triangles fringe_lines_{{3, 3, 3, 3, 2}};
  std::vector<FringeVertex> fringes_;
};

}  // namespace rally
