// Users' models: reading, fitting, refusing, and drawing them.
#include "viewer/scene/own_models.hpp"

#include <fmt/core.h>

#include "../support/scratch_folder.hpp"
#include "host/files/user_folders.hpp"
#include "tests/viewer/pictures.hpp"
#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/model_file.hpp"

namespace rally::picture_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// A spire on a triangle, whose longest corner is its front.
struct Spire {
  glm::vec3 front;
  glm::vec3 up;
  float unit = 1;
  glm::vec3 origin{};

  [[nodiscard]] std::vector<glm::vec3> corners() const {
    const glm::vec3 left = glm::cross(up, front);
    const std::array points{front * 2.0F, left - front, -left - front, up * 2.0F};
    std::vector<glm::vec3> all;
    for (const int point : {0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3}) {
      all.push_back(origin + points[point] * unit);
    }
    return all;
  }

  [[nodiscard]] std::string obj() const {
    std::string text;
    for (const glm::vec3 corner : corners()) {
      text += fmt::format("v {:f} {:f} {:f}\n", corner.x, corner.y, corner.z);
    }
    return text + "f 1 2 3\nf 4 5 6\nf 7 8 9\nf 10 11 12\n";
  }

  [[nodiscard]] std::string stl() const {
    std::string text = "solid spire\n";
    for (int number = 0; const glm::vec3 corner : corners()) {
      text += number % 3 == 0 ? "facet normal 0 0 0\nouter loop\n" : "";
      text += fmt::format("vertex {:f} {:f} {:f}\n", corner.x, corner.y, corner.z);
      text += ++number % 3 == 0 ? "endloop\nendfacet\n" : "";
    }
    return text + "endsolid spire\n";
  }

  [[nodiscard]] std::string bytes() const {
    const std::vector<glm::vec3> all = corners();
    return {reinterpret_cast<const char*>(all.data()), all.size() * sizeof(glm::vec3)};
  }
};

const Spire y_up{{0, 0, 1}, {0, 1, 0}};

// Green. `uri` names the file of its corners.
std::string gltf(const std::string& uri) {
  return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0, "scale": [0.01, 0.01, 0.01], "translation": [3, 4, 5]}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]}}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 12, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 144}], "buffers": [{)" +
         (uri.empty() ? "" : R"("uri": ")" + uri + "\", ") + R"("byteLength": 144}]})";
}

std::string word(std::uint32_t number) {
  return {reinterpret_cast<const char*>(&number), 4};
}

std::string glb() {
  std::string json = gltf("");
  json.resize((json.size() + 3) / 4 * 4, ' ');
  return "glTF" + word(2) + word(28 + json.size() + 144) + word(json.size()) + "JSON" + json +
         word(144) + std::string("BIN\0", 4) + y_up.bytes();
}

// A bumpy sheet of twice `steps` squared triangles.
std::string fine_sheet(int steps) {
  std::string text;
  for (int point = 0; point < (steps + 1) * (steps + 1); ++point) {
    text += fmt::format("v {} {} {}\n", point % (steps + 1), point % 7, point / (steps + 1));
  }
  for (int cell = 0; cell < steps * steps; ++cell) {
    const int first = cell / steps * (steps + 1) + cell % steps + 1;
    text += fmt::format("f {0} {1} {2}\nf {0} {2} {3}\n", first, first + steps + 1,
                        first + steps + 2, first + 1);
  }
  return text;
}

class UsersModels : public testing::Test {
 protected:
  OwnModel load(const std::string& name, const std::string& content,
                const std::string& part = "robot", const std::string& more = "") {
    return load_own_model(parse_model_choice(part + "=" + folder.write(name, content) + more));
  }

  ScratchFolder folder;
};

// The base's corners at the back are the farthest from its middle, at 1.8 units.
void expect_upright_spire(const OwnModel& model) {
  ASSERT_EQ(model.problem, "");
  const float unit_mm = robot_reach_mm / std::hypot(1.5F, 1.0F);
  for (const glm::vec3 expected : {glm::vec3(1.5, 0, 0), {-1.5, 1, 0}, {-0.5, 0, 2}}) {
    EXPECT_TRUE(std::ranges::any_of(model.meshes->back().vertices, [&](const MeshVertex& vertex) {
      return glm::distance(vertex.position, expected * unit_mm) < 0.2;
    })) << model.choice.file;
  }
  EXPECT_TRUE(std::ranges::any_of(model.meshes->back().vertices,
                                  [](const MeshVertex& vertex) { return vertex.normal.z < -0.99; }))
      << "its underside, in " << model.choice.file;
}

TEST_F(UsersModels, AnyFormatUnitOriginAndUpAxisIsFitted) {
  const Spire z_up{{0, -1, 0}, {0, 0, 1}, 700, {9000, -4000, 2000}};
  folder.write("corners.bin", y_up.bytes());
  expect_upright_spire(load("metres.obj", Spire{y_up.front, y_up.up, 0.01F}.obj()));
  expect_upright_spire(load("z.obj", z_up.obj()));
  expect_upright_spire(load("Größe 1,5.STL", z_up.stl()));
  expect_upright_spire(load("y.stl", y_up.stl()));
  expect_upright_spire(load("a.gltf", gltf("corners.bin")));
  expect_upright_spire(load("a.glb", glb()));
  expect_upright_spire(
      load("x.stl", Spire{{0, 1, 0}, {-1, 0, 0}}.stl(), "robot", ",up=-x,turn=-90"));
}

TEST_F(UsersModels, KeepTheirColoursOrElseGetThoseOfTheirPart) {
  const auto material = [](const OwnModel& model) {
    return model.meshes->back().vertices[0].material;
  };
  EXPECT_EQ(material(load("a.glb", glb())).color, glm::vec3(0, 1, 0));
  EXPECT_EQ(material(load("a.glb", glb())).tinted, 0);
  EXPECT_EQ(material(load("a.stl", y_up.stl())).tinted, 1);
  folder.write("paint.ppm", std::string("P6 1 2 255\n\xff\0\0\0\0\xff", 17));
  folder.write("a.mtl", "newmtl Seat\nKd 1 1 1\nmap_Kd paint.ppm\n");
  const Material painted = material(
      load("a.obj",
           "mtllib a.mtl\nusemtl Seat\nv 0 0 0\nv 1 0 0\nv 0 1 1\nvt 0.5 0.9\nf 1/1 2/1 3/1\n"));
  EXPECT_EQ(painted.color, glm::vec3(1, 0, 0));
  EXPECT_EQ(painted.tinted, 1);
}

TEST_F(UsersModels, AFineOneIsSimplifiedForTheDistance) {
  const OwnModel model = load("sheet.obj", fine_sheet(70));
  ASSERT_EQ(model.problem, "");
  EXPECT_EQ(model.meshes->back().triangles(), 9800U);
  EXPECT_THAT(model.meshes->front().triangles(), AllOf(testing::Gt(100U), testing::Le(400U)));
  EXPECT_GT(model.meshes->front().extent().size().x, 0.85 * model.meshes->back().extent().size().x);
}

TEST_F(UsersModels, ABadOneIsNamedWithItsCauseAndOursStays) {
  std::string many = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  for (std::size_t face = 0; face <= max_model_triangles; ++face) {
    many += "f 1 2 3\n";
  }
  for (const auto& [name, content, cause] : std::vector<std::array<std::string, 3>>{
           {"a.obj", "", "is empty"},
           {"a.fbx", "text", "ends in .glb"},
           {"a.glb", glb().substr(0, 200), "broken"},
           {"a.gltf", gltf("gone.bin"), "gone.bin"},
           {"a.stl", "This is no model at all.", "broken"},
           {"b.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n", "broken"},
           {"c.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n", "no surfaces"},
           {"d.obj", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n", "one place"},
           {"e.obj", "v 0 0 0\nv nan 0 0\nv 0 1 0\nf 1 2 3\n", "no finite place"},
           {"f.obj", many, "300001 faces"}}) {
    const OwnModels models{{load(name, content)}};
    EXPECT_THAT(models.all[0].problem, AllOf(HasSubstr(folder.path(name)), HasSubstr(cause)));
    EXPECT_EQ(models.instead_of(Model::robot_1), nullptr);
  }
  std::filesystem::resize_file(folder.path("a.obj"), 2 * max_model_bytes);
  EXPECT_THAT(load_own_model({"wall", folder.path("a.obj")}).problem, HasSubstr("64 MB"));
  EXPECT_THAT(load_own_model({"wall", folder.path("gone.obj")}).problem, HasSubstr("No such file"));
}

TEST_F(UsersModels, AreChosenByTextOrByTheirNameInTheUsersFolder) {
  const ModelChoice choice{"robot3", "/a=b,c.obj", 4, 90};
  EXPECT_EQ(parse_model_choice(text_of(choice)), choice);
  EXPECT_EQ(parse_model_choice("./a=b.stl"), (ModelChoice{"robot", "./a=b.stl"}));
  for (const char* text : {"robot9=a.obj", "wall=", "a.obj,up=north", "a.obj,turn=1.5"}) {
    EXPECT_THROW(parse_model_choice(text), std::invalid_argument) << text;
  }

  const std::filesystem::path own = models_folder();
  std::filesystem::create_directories(own);
  for (const char* name : {"Wall.STL", "robot.obj", "robot.mtl", "teapot.obj"}) {
    std::ofstream(own / name) << "";
  }
  EXPECT_THAT(with_users_folder({{"robot", "mine.glb"}}),
              testing::ElementsAre(ModelChoice{"robot", "mine.glb"},
                                   ModelChoice{"wall", own / "Wall.STL"}));
  std::filesystem::remove_all(own);
}

TEST_F(Pictures, UsersModelsStandInForOursAndARobotKeepsItsColourAndNumber) {
  ScratchFolder folder;
  const std::string green = folder.write("green.glb", glb());
  board.field({4, 4})->edge(Direction::north).wall = true;
  Snapshot snapshot = running_on(board);
  put_robot(snapshot, 0, {1, 1});
  put_robot(snapshot, 1, {3, 1});
  const Pixels ours = draw(snapshot);
  view.set_style({Quality::fast, std::make_shared<OwnModels>(
                                     load_own_models({{"robot1", green}, {"wall", green}}))});
  const Pixels theirs = draw(snapshot);
  const auto is_green = [](glm::vec3 color) { return color.g > color.r + 0.3; };
  EXPECT_TRUE(is_green(theirs.at({50, 34}, 3)));
  EXPECT_FALSE(is_green(ours.at({50, 34}, 3)));
  EXPECT_TRUE(is_green(theirs.at({200, 225}, 10)));
  const glm::vec3 ring = theirs.at({50 - 23.2F, 50});
  EXPECT_GT(ring.r, ring.g + 0.3);
  EXPECT_LT(theirs.at({50.5F, 49}, 28).g, 0.4) << "the stem of its 1";
  EXPECT_EQ(theirs.mean({3, 1}), ours.mean({3, 1}));
}

}  // namespace
}  // namespace rally::picture_test
