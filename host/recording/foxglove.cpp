#include "host/recording/foxglove.hpp"

#include <fmt/format.h>

#include <cmath>

#include "host/recording/pose_channel.hpp"
#include "host/telemetry/seat_colors.hpp"

namespace rally {
namespace {

using fmt::format;
using fmt::join;
using Texts = std::vector<std::string>;

// In the order of `Floor`.
constexpr auto floor_colors =
    std::to_array<std::uint32_t>({0x9aa0a6, 0x101214, 0xb08a3e, 0x3f6fb5, 0xb5524a, 0x4f9d5d,
                                  0x3a3442, 0x8e5bd0, 0xd8dce0, 0xd8dce0, 0x6b5b4b, 0xe0662a});
static_assert(floor_colors.size() == static_cast<std::size_t>(Floor::flamer) + 1);

constexpr std::uint32_t wall_color = 0xf2c230;
constexpr std::uint32_t laser_color = 0xe03131;
constexpr std::uint32_t door_color = 0x35b8c0;
constexpr std::uint32_t white = 0xffffff;

std::string vector_json(double x_mm, double y_mm, double z_mm) {
  return format(R"({{"x":{:g},"y":{:g},"z":{:g}}})", x_mm / 1000, y_mm / 1000, z_mm / 1000);
}

// With the colour, which every shape has as well. `ahead_mm` is along the heading.
std::string placed(const Pose& pose, double ahead_mm, double z_mm, std::uint32_t color) {
  const auto share = [color](unsigned shift) { return (color >> shift & 0xffU) / 255.0; };
  const auto along = [ahead_mm](double part) { return std::round(ahead_mm * part); };
  return format(R"("pose":{{"position":{},"orientation":{{"x":0,"y":0,"z":{:.4f},"w":{:.4f}}}}},)"
                R"("color":{{"r":{:.2f},"g":{:.2f},"b":{:.2f},"a":1}})",
                vector_json(pose.x_mm + along(std::cos(pose.heading_rad)),
                            pose.y_mm + along(std::sin(pose.heading_rad)), z_mm),
                std::sin(pose.heading_rad / 2), std::cos(pose.heading_rad / 2), share(16), share(8),
                share(0));
}

struct Entity {
  void add_cube(const std::string& place, const std::string& size) {
    cubes.push_back(format(R"({{{},"size":{}}})", place, size));
  }

  void add_arrow(const Pose& pose, double z_mm) {
    arrows.push_back(format(R"({{{},"shaft_length":0.018,"shaft_diameter":0.003,)"
                            R"("head_length":0.012,"head_diameter":0.009}})",
                            placed(pose, -15, z_mm, white)));
  }

  void add_number(const Pose& pose, double z_mm, int number) {
    texts.push_back(
        format(R"({{{},"billboard":true,"font_size":0.025,"scale_invariant":false,"text":"{}"}})",
               placed(pose, 0, z_mm, white), number));
  }

  [[nodiscard]] std::string json(const std::string& frame, BoardTime time) const {
    return format(
        R"({{"timestamp":{{"sec":{0},"nsec":{1}}},"frame_id":"{2}","id":"{2}",)"
        R"("lifetime":{{"sec":0,"nsec":0}},"frame_locked":true,"metadata":[],"arrows":[{3}],)"
        R"("cubes":[{4}],"spheres":[],"cylinders":[{5}],"lines":[],"triangles":[],"texts":[{6}],)"
        R"("models":[]}})",
        time.count() / 1'000'000, time.count() % 1'000'000 * 1000, frame, join(arrows, ","),
        join(cubes, ","), join(cylinders, ","), join(texts, ","));
  }

  Texts arrows;
  Texts cubes;
  Texts cylinders;
  Texts texts;
};

void add_field(Entity& entity, Point at, const Field& field) {
  const Pose pose = pose_on(at, field.exit);
  entity.add_cube(placed(pose, 0, -1, floor_colors[static_cast<std::size_t>(field.floor)]),
                  vector_json(field_mm - 1, field_mm - 1, 2));
  if (field.is_belt()) {
    entity.add_arrow(pose, 0);
  }
  if (field.checkpoint != 0) {
    entity.add_number(pose, 15, field.checkpoint);
  }
  for (const Direction side : all_directions) {
    if (const Edge& edge = field.edge(side); edge.solid() || edge.door.any()) {
      const std::uint32_t color = edge.solid() ? wall_color : door_color;
      entity.add_cube(placed(pose_on(at, side), 23, 4, edge.beams > 0 ? laser_color : color),
                      vector_json(4, field_mm, 8));
    }
  }
}

std::string update_json(const Texts& entities) {
  return format(R"({{"deletions":[],"entities":[{}]}})", join(entities, ","));
}

// Members of a schema, each with a comma before it.
std::string members(std::initializer_list<const char*> names, const std::string& schema) {
  std::string text;
  for (const char* name : names) {
    text += format(R"(,"{}":{})", name, schema);
  }
  return text;
}

std::string plain(const char* type, std::initializer_list<const char*> names) {
  return members(names, format(R"({{"type":"{}"}})", type));
}

std::string object(const std::string& properties) {
  return format(R"({{"type":"object","properties":{{{}}}}})",
                properties.empty() ? "" : properties.substr(1));
}

std::string list_of(const std::string& properties) {
  return format(R"({{"type":"array","items":{}}})", object(properties));
}

std::string times(std::initializer_list<const char*> names) {
  return members(names, object(plain("integer", {"sec", "nsec"})));
}

std::string vector_member(const char* name) {
  return members({name}, object(plain("number", {"x", "y", "z"})));
}

std::string rotation_member(const char* name) {
  return members({name}, object(plain("number", {"x", "y", "z", "w"})));
}

std::string shapes(const char* name, const std::string& own) {
  return members(
      {name}, list_of(members({"pose"},
                              object(vector_member("position") + rotation_member("orientation"))) +
                      members({"color"}, object(plain("number", {"r", "g", "b", "a"}))) + own));
}

}  // namespace

std::string board_scene_json(const Board& board, BoardTime time) {
  Entity entity;
  for (const Point at : board.field_points()) {
    add_field(entity, at, *board.field(at));
  }
  for (int number = 0; number < fields_per_tile; ++number) {
    add_field(entity, field_of(board.parking, number), {});
  }
  return update_json({entity.json("board", time)});
}

std::string robots_scene_json(Seats seats, BoardTime time) {
  constexpr double diameter_mm = 45;
  constexpr double height_mm = 30;
  Texts entities;
  for (const Seat seat : seats) {
    Entity entity;
    entity.cylinders.push_back(format(R"({{{},"size":{},"bottom_scale":1,"top_scale":1}})",
                                      placed({}, 0, height_mm / 2, seat_colors[seat]),
                                      vector_json(diameter_mm, diameter_mm, height_mm)));
    entity.add_arrow({}, height_mm);
    entities.push_back(entity.json(robot_frame(seat), time));
  }
  return update_json(entities);
}

std::string scene_update_schema() {
  const std::string entity =
      times({"timestamp", "lifetime"}) + plain("string", {"frame_id", "id"}) +
      plain("boolean", {"frame_locked"}) +
      members({"metadata", "spheres", "lines", "triangles", "models"}, list_of("")) +
      shapes("arrows",
             plain("number", {"shaft_length", "shaft_diameter", "head_length", "head_diameter"})) +
      shapes("cubes", vector_member("size")) +
      shapes("cylinders", vector_member("size") + plain("number", {"bottom_scale", "top_scale"})) +
      shapes("texts", plain("boolean", {"billboard", "scale_invariant"}) +
                          plain("number", {"font_size"}) + plain("string", {"text"}));
  return object(members({"deletions"}, list_of("")) + members({"entities"}, list_of(entity)));
}

std::string frame_transforms_schema() {
  return object(members(
      {"transforms"},
      list_of(times({"timestamp"}) + plain("string", {"parent_frame_id", "child_frame_id"}) +
              vector_member("translation") + rotation_member("rotation"))));
}

}  // namespace rally
