#include "viewer/render/solid_renderer.hpp"

namespace rally {
namespace {

constexpr float longest_shadow_mm = 110;

// In pixels to a millimetre.
constexpr float plain_from = 0.42F;
constexpr float fine_from = 2.2F;
constexpr float fringed_from = 0.3F;

}  // namespace

SolidRenderer::Form::Form(Mesh source)
    : mesh(std::move(source)), extent(mesh.extent()), copies(mesh) {}

SolidRenderer::SolidRenderer(const Preset& preset, const OwnModels& own) : preset_(preset) {
  for (int number = 0; number < model_count; ++number) {
    const auto model = static_cast<Model>(number);
    const MeshesByFineness* meshes = own.instead_of(model);
    for (int level = 0; level < fineness_count; ++level) {
      forms_.emplace_back(meshes != nullptr ? (*meshes)[level]
                                            : mesh_of(model, static_cast<Fineness>(level)));
    }
  }
}

SolidRenderer::Form& SolidRenderer::form_for(Model model, const Instance& instance,
                                             const Lens& lens) {
  const float scale = lens.pixels_per_mm(instance.position) * preset_.fineness;
  const int level = (scale >= plain_from ? 1 : 0) + (scale >= fine_from ? 1 : 0);
  return forms_[static_cast<int>(model) * fineness_count + level];
}

void SolidRenderer::choose(std::initializer_list<const Solids*> groups, const Lens& lens) {
  const float margin_mm = preset_.shadow_map ? longest_shadow_mm : 0;
  for (Form& form : forms_) {
    form.chosen.clear();
  }
  for (const Solids* solids : groups) {
    for (int number = 0; number < model_count; ++number) {
      const auto model = static_cast<Model>(number);
      for (const Instance& instance : solids->of(model)) {
        Form& form = form_for(model, instance, lens);
        const glm::vec3 reach = glm::max(-form.extent.low, form.extent.high) * instance.stretch;
        if (lens.sees(instance.position, glm::length(reach) + margin_mm)) {
          form.chosen.push_back(instance);
        }
      }
    }
  }
  for (Form& form : forms_) {
    form.copies.place(form.chosen);
  }
}

void SolidRenderer::draw(Model first) const {
  for (int form = static_cast<int>(first) * fineness_count; form < std::ssize(forms_); ++form) {
    forms_[form].copies.draw();
  }
}

void SolidRenderer::draw_one(Model model, const Instance& instance, const Lens& lens) {
  InstancedMesh& copies = form_for(model, instance, lens).copies;
  copies.place({instance});
  copies.draw();
}

void SolidRenderer::draw_fringes(const Lens& lens) {
  fringes_.clear();
  for (Form& form : forms_) {
    for (const Instance& instance : form.chosen) {
      if (lens.pixels_per_mm(instance.position) >= fringed_from) {
        SoftEdges& edges = form.edges ? *form.edges : form.edges.emplace(form.mesh);
        edges.add_fringes(fringes_, instance, lens);
      }
    }
  }
  glm::vec4 viewport{};
  glGetFloatv(GL_VIEWPORT, &viewport.x);
  fringe_program_.use(lens.view());
  fringe_program_.set("viewport", viewport);
  fringe_lines_.fill(fringes_);
  fringe_lines_.draw(GL_LINES);
}

}  // namespace rally
