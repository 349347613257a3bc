#include "viewer/scene/own_models.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "host/files/extension.hpp"
#include "viewer/scene/materials.hpp"
#include "viewer/scene/model_file.hpp"
#include "viewer/scene/model_fit.hpp"
#include "viewer/scene/table_space.hpp"

namespace rally {
namespace {

constexpr std::array<std::size_t, fineness_count> robot_triangles{400, 2'000, 12'000};

// What a part replaces. One without a room of its own is stretched to the size of ours.
struct Role {
  Model first = Model::robot;
  Model last = first;
  std::optional<Extent> room;
  Material paint = made_of::seat_paint;  // for a model without colours
};

Role role_of(std::string_view part) {
  constexpr Extent robot{{-robot_reach_mm, -robot_reach_mm, 0},
                         {robot_reach_mm, robot_reach_mm, 70}};
  const auto machine = [](Model model, const Material& paint, std::optional<Extent> room = {}) {
    return Role{model, model, room, paint};
  };
  const std::map<std::string_view, Role> roles{
      {"robot", {Model::robot, robot_model(max_robots - 1), robot}},
      {"wall", machine(Model::wall, made_of::yellow)},
      {"laser", machine(Model::laser, made_of::red)},
      {"pusher", machine(Model::pusher_housing, made_of::orange)},
      {"ram", machine(Model::pusher_ram, made_of::metal)},
      {"door", machine(Model::door_leaf, {rgb(0x3f9fd0)})},
      {"crusher", machine(Model::crusher_weight, made_of::red)},
      {"flag", machine(Model::flag_pole, made_of::metal,
                       Extent{{-12, -12, 0}, {12, 12, flag_pole_height_mm + 4}})}};
  const auto role = roles.find(part);
  return role != roles.end() ? role->second
                             : machine(robot_model(part.back() - '1'), made_of::seat_paint, robot);
}

bool is_plain_grey(const Mesh& mesh) {
  const Material& first = mesh.vertices.front().material;
  return first.color == glm::vec3(first.color.r) &&
         std::ranges::all_of(mesh.vertices,
                             [&](const MeshVertex& vertex) { return vertex.material == first; });
}

Mesh fitted(const Mesh& source, int up_axis, int turn_deg, const Role& role) {
  if (role.room) {
    return scaled_into(stood_up(source, up_axis, turn_deg), *role.room);
  }
  // What is long, like a wall, lies the long way.
  const Extent room = mesh_of(role.first).extent();
  const glm::vec3 size = stood_up(source, up_axis, 0).extent().size();
  const bool crosswise = room.size().y > 2 * room.size().x && size.x > size.y;
  return stretched_into(stood_up(source, up_axis, turn_deg + (crosswise ? 90 : 0)), room);
}

}  // namespace

OwnModel load_own_model(const ModelChoice& choice) {
  OwnModel model{choice};
  const Role role = role_of(choice.part);
  try {
    const Mesh source = load_model(choice.file);
    const int up_axis = choice.up.value_or(guess_up_axis(source, extension_of(choice.file)));
    Mesh mesh = fitted(source, up_axis, choice.turn_deg, role);
    if (is_plain_grey(mesh)) {
      for (MeshVertex& vertex : mesh.vertices) {
        vertex.material = role.paint;
      }
    }
    // A board has many more of the other parts.
    const std::size_t share = role.first >= Model::robot ? 1 : 8;
    MeshesByFineness meshes;
    for (int level = fineness_count - 1; level >= 0; --level) {
      mesh = simplified(mesh, robot_triangles[level] / share);
      meshes[level] = mesh;
    }
    model.choice.up = up_axis;
    model.meshes = std::make_shared<const MeshesByFineness>(std::move(meshes));
  } catch (const std::invalid_argument& error) {
    model.problem =
        fmt::format("cannot use {} as the {}: {}", choice.file, choice.part, error.what());
  }
  return model;
}

const MeshesByFineness* OwnModels::instead_of(Model model) const {
  const MeshesByFineness* meshes = nullptr;
  for (const OwnModel& own : all) {
    const Role role = role_of(own.choice.part);
    if (own.meshes && role.first <= model && model <= role.last) {
      meshes = own.meshes.get();
    }
  }
  return meshes;
}

OwnModels load_own_models(const std::vector<ModelChoice>& choices) {
  OwnModels models;
  for (const ModelChoice& choice : with_users_folder(choices)) {
    models.all.push_back(load_own_model(choice));
  }
  return models;
}

}  // namespace rally
