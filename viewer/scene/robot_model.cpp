#include "viewer/scene/robot_model.hpp"

#include <glm/geometric.hpp>

#include "viewer/scene/materials.hpp"

namespace rally {
namespace {

using namespace made_of;

constexpr float head_top_mm = 50;
constexpr std::array both_sides{-1.0F, 1.0F};

// A quarter circle of a profile, anticlockwise from `from_rad`.
void add_bend(std::vector<glm::vec2>& profile, glm::vec2 centre, float radius, float from_rad,
              Fineness fineness) {
  const int steps = steps_for(fineness, radius);
  for (int step = 0; step <= steps; ++step) {
    profile.push_back(centre + unit(from_rad + pi / 2 * step / steps) * radius);
  }
}

void add_ball(Mesh& mesh, glm::vec3 centre, float radius, const Material& material,
              Fineness fineness) {
  std::vector<glm::vec2> profile;
  add_bend(profile, {0.05F, 0}, radius, -pi / 2, fineness);
  profile.pop_back();
  add_bend(profile, {0.05F, 0}, radius, 0, fineness);
  Mesh ball;
  ball.add_turned({steps_for(fineness, radius + 2)}, profile, material);
  mesh.add(ball, centre);
}

// A plate that faces `direction`, with its face at `centre`. `reach` is across and up.
void add_plate(Mesh& mesh, glm::vec3 centre, glm::vec3 direction, glm::vec2 reach, float radius,
               const Material& rim, const Material& face, Fineness fineness) {
  Mesh plate;
  plate.add_lidded({steps_for(fineness, radius), reach - radius},
                   {{radius + 1.1F, -6}, {radius + 1.1F, -0.7F}, {radius, -0.2F}}, rim, face);
  mesh.add(plate, centre, pointing(direction));
}

// A white plough that points the way, from above too.
void add_plough(Mesh& mesh) {
  const glm::vec3 tip{22.3F, 0, 2.5F};
  const glm::vec3 peak{18, 0, 13};
  const glm::vec3 nose{22.3F, 0, 6};
  for (const float side : both_sides) {
    const glm::vec3 foot{15.5F, 13.5F * side, 2.5F};
    const glm::vec3 shoulder{15.5F, 13.5F * side, 7};
    const glm::vec3 back{13, 9 * side, 13};
    for (std::array face : {std::array{tip, foot, shoulder, nose}, {nose, shoulder, back, peak}}) {
      if (side < 0) {
        std::swap(face[1], face[3]);
      }
      mesh.add_flat_face(face, enamel);
    }
  }
}

void add_body(Mesh& mesh, Fineness fineness) {
  const Rounding plan{steps_for(fineness, 11), {7.5F, 4.5F}};
  std::vector<glm::vec2> profile{{9, 7.5F}, {11, 11}};
  add_bend(profile, {6, 23.5F}, 5, 0, fineness);
  mesh.add_turned(plan, {{7, 2}, {9, 7.5F}}, dark);
  mesh.add_lidded(plan, profile, seat_paint, seat_paint);
  mesh.add_turned({steps_for(fineness, 7)}, {{8, 28.5F}, {8, 31.5F}}, dark);
  add_plough(mesh);
  if (fineness == Fineness::rough) {
    return;
  }
  mesh.add_rod({16, 0, 21}, {21.6F, 0, 21}, 3.4F, dark, steps_for(fineness, 4), 0.85F);
  mesh.add_rod({21.6F, 0, 21}, {22, 0, 21}, 1.8F, light(0xfff1c4), steps_for(fineness, 2));
  add_plate(mesh, back_plate_centre, {-1, 0, 0}, {5.5F, 6}, 2, dark, enamel, fineness);
  for (const float side : both_sides) {
    mesh.add_rod({-14, 10.5F * side, 14}, {-17.8F, 10.9F * side, 14}, 1.9F, light(0xff4438),
                 steps_for(fineness, 2));
  }
}

void add_head(Mesh& mesh, Fineness fineness) {
  const Rounding plan{steps_for(fineness, 8), {5, 7.5F}};
  std::vector<glm::vec2> profile;
  add_bend(profile, {5, 34}, 3, -pi / 2, fineness);
  add_bend(profile, {4, head_top_mm - 4}, 4, 0, fineness);
  mesh.add_lidded(plan, profile, seat_paint, seat_paint);
  add_plate(mesh, visor_centre, {1, 0, 0}, {10.5F, 5.6F}, 4, enamel,
            {.color = rgb(0x0a0f1a), .gloss = 0.5F}, fineness);
  // The badge comes to a point, which tells the front from above.
  const Material badge{.color = rgb(0xf0f3f7), .glowing = 0.7F};
  constexpr float z = head_top_mm + 1.2F;
  mesh.add_lid({steps_for(fineness, 14)}, {9.2F, z}, badge);
  mesh.add_flat_face({{{0, 0, z}, {5.2F, -7.5F, z}, {16.2F, 0, z}, {5.2F, 7.5F, z}}}, badge);
}

void add_aerial(Mesh& mesh, glm::vec3 foot, glm::vec3 tip, Fineness fineness) {
  mesh.add_rod(foot, tip, 0.8F, metal, steps_for(fineness, 1));
  add_ball(mesh, tip, 2.3F, {.tinted = 1, .glowing = 0.8F}, fineness);
}

// Half of it. All keep clear of the badge and of a camera that rides above it.
void add_crest(Mesh& mesh, Seat seat, float side, Fineness fineness) {
  const auto at = [side](float x, float y, float z) { return glm::vec3(x, y * side, z); };
  const int steps = steps_for(fineness, 5);
  switch (seat) {
    case 0:  // horns
      mesh.add_rod(at(0, 13, 43), at(1, 19, 48), 3.6F, enamel, steps, 0.75F);
      return mesh.add_rod(at(1, 18.4F, 46.8F), at(3, 19.5F, 59), 2.8F, enamel, steps, 0.08F);
    case 1:  // ear cups
      mesh.add_rod(at(0, 14, 41), at(0, 19, 41), 6.8F, dark, steps, 0.9F);
      return mesh.add_rod(at(0, 19, 41), at(0, 19.6F, 41), 3.4F, light(0x9fe8ff), steps);
    case 2:  // feelers
      return add_aerial(mesh, at(-3, 12, 48), at(-5, 17.5F, 61), fineness);
    case 3:  // exhausts
      mesh.add_rod(at(-15, 10.5F, 24), at(-15.5F, 11, 53), 2.3F, metal, steps);
      return mesh.add_rod(at(-15.4F, 10.9F, 50), at(-15.6F, 11.1F, 56), 3, dark, steps);
    case 4:  // cat's ears
      return mesh.add_rod(at(-1, 11.5F, 46), at(-1, 16, 60), 5.5F, seat_paint, 1, 0.05F);
    case 5:  // wings
      return mesh.add_rod(at(2, 14, 41), at(-11, 18.5F, 55), 4.6F, enamel, 1, 0.1F);
    case 6:  // bolts
      mesh.add_rod(at(0, 14, 40), at(0, 19, 40), 2, metal, steps);
      return mesh.add_rod(at(0, 18.5F, 40), at(0, 21.5F, 40), 4.4F, metal, 2);
    default:  // bunches
      return add_ball(mesh, at(-4, 15.5F, 50), 5.5F, enamel, fineness);
  }
}

}  // namespace

Mesh robot_mesh(Seat seat, Fineness fineness) {
  Mesh mesh;
  add_body(mesh, fineness);
  add_head(mesh, fineness);
  for (const float side : both_sides) {
    add_crest(mesh, seat, side, fineness);
  }
  return mesh;
}

Mesh wheel_mesh(Fineness fineness) {
  constexpr float radius = drawn_wheel_radius_mm;
  const Rounding round{steps_for(fineness, 14)};
  Mesh wheel;
  wheel.add_lidded(round, {{radius - 1, -5.5F}, {radius, -4.5F}, {radius, -1}, {radius - 1.6F, 0}},
                   rubber, rubber);
  if (fineness != Fineness::rough) {
    for (int spoke = 0; spoke < wheel_spokes; ++spoke) {
      const auto point = [spoke](float reach, float aside) {
        return glm::vec3(rotated({reach, aside}, 2 * pi * spoke / wheel_spokes), 0.2F);
      };
      wheel.add_flat_face({point(1, -0.8F), point(7, -1.9F), point(7, 1.9F), point(1, 0.8F)},
                          enamel);
    }
    wheel.add_rod({}, {0, 0, 1}, 3, seat_paint, steps_for(fineness, 3), 0.7F);
  }
  Mesh mesh;
  mesh.add(wheel, {}, pointing({0, 1, 0}));
  return mesh;
}

Mesh whole_robot_mesh(Fineness fineness) {
  Mesh mesh;
  add_body(mesh, fineness);
  add_head(mesh, fineness);
  for (const float side : both_sides) {
    const Instance wheel = wheel_of({}, side);
    mesh.add(wheel_mesh(fineness), wheel.position, wheel.turn());
    add_plate(mesh, visor_centre + glm::vec3(0.5F, 5 * side, 0), {1, 0, 0}, {1, 2.2F}, 0.9F,
              light(0xccffff), light(0xccffff), fineness);
  }
  return mesh;
}

Instance wheel_of(const Instance& robot, float side) {
  const glm::vec2 at(robot.position);
  const glm::vec2 ahead = unit(robot.heading_rad);
  const glm::vec2 from_centre = at - glm::round(at / field_side_mm) * field_side_mm;
  const float way_mm = glm::dot(from_centre, ahead) - side * wheel_reach_mm * robot.heading_rad;
  Instance wheel = robot;
  wheel.position += glm::vec3(left_of(ahead) * (side * wheel_reach_mm), drawn_wheel_radius_mm);
  // The right wheel is a left one turned about, and so it rolls backwards.
  wheel.heading_rad += side > 0 ? 0 : pi;
  wheel.roll_rad = side * way_mm / drawn_wheel_radius_mm;
  return wheel;
}

}  // namespace rally
