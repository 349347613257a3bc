// Users' models, read and fitted. One that cannot be used leaves ours in its place.
#pragma once

#include <map>
#include <memory>

#include "viewer/scene/model_choice.hpp"
#include "viewer/scene/models.hpp"

namespace rally {

using MeshesByFineness = std::array<Mesh, fineness_count>;

struct OwnModel {
  ModelChoice choice;   // with the axis that was guessed
  std::string problem;  // a sentence that names the file and the cause; empty if it is in use
  std::shared_ptr<const MeshesByFineness> meshes;

  [[nodiscard]] std::string warning() const { return problem + "; the built-in model is shown"; }
};

OwnModel load_own_model(const ModelChoice& choice);

struct OwnModels {
  std::vector<OwnModel> all;  // in the order of `model_parts`

  // Null for ours.
  [[nodiscard]] const MeshesByFineness* instead_of(Model model) const;
};

// With those of the user's folder.
OwnModels load_own_models(const std::vector<ModelChoice>& choices);

}  // namespace rally
