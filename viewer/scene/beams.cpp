#include "viewer/scene/beams.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "viewer/scene/cues.hpp"
#include "viewer/scene/seat_colors.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

constexpr float muzzle_mm = 10;  // from the wall
constexpr float gun_height_mm = 21;
constexpr double shot_length_s = 0.7;

bool is_shut(const Edge& edge, const BoardState& state) {
  return edge.solid() || (edge.door.any() && !acts_now(state, edge.door));
}

// From the laser's wall to whatever ends its beams when no robot is in the way. They cross holes.
float free_length_mm(const Fixture& laser, const BoardState& state) {
  int reached = 0;
  for (int step = 0; step < max_board_side; ++step) {
    const Field* field = state.board->field(laser.at.towards(laser.facing(), step));
    if (field == nullptr) {
      continue;
    }
    if (step > 0 && is_shut(field->edge(laser.side), state)) {
      return step * field_side_mm - wall_reach_mm;
    }
    reached = step + 1;
    if (is_shut(field->edge(laser.facing()), state)) {
      return reached * field_side_mm - wall_reach_mm;
    }
  }
  return reached * field_side_mm;
}

BeamSpan traced(glm::vec2 start, glm::vec2 direction, float length_mm,
                const std::vector<Figure>& figures) {
  const std::optional<float> robot_mm = way_to_robot_mm(figures, start, direction);
  const bool on_robot = robot_mm && *robot_mm < length_mm;
  const float end_mm = on_robot ? std::max(*robot_mm, muzzle_mm) : length_mm;
  return {start + direction * muzzle_mm, start + direction * end_mm, on_robot};
}

void add_ray(Sprites& sprites, glm::vec3 from, glm::vec3 to, float width_mm, Color color) {
  sprites.ray(from, to, width_mm, color);
  sprites.ray(from, to, width_mm * 0.3F, as_light(rgb(0xffc8b4)) * 0.7F * color.a);
}

void add_board_beam(Sprites& sprites, const BeamSpan& beam, float flare) {
  const Color red = rgb(0xff1408);
  const glm::vec3 end{beam.to, beam_height_mm};
  add_ray(sprites, {beam.from, beam_height_mm}, end, 2.4F + 3.5F * flare, red);
  const glm::vec3 nearer = glm::normalize(sprites.view().eye - end) * 5.0F;
  sprites.facing_camera(Sprite::glow, end + nearer, (beam.on_robot ? 12 : 7) + 8 * flare,
                        as_light(rgb(0xff6a4a)));
}

void add_shot(Sprites& sprites, const Shot& shot, float progress) {
  const glm::vec2 direction = unit(shot.direction);
  const glm::vec3 end{centre_of(shot.to) + direction * (shot.target ? -body_radius_mm : 23),
                      beam_height_mm + 3};  // low enough for a wall to stop it
  if (shot.shooter) {
    const glm::vec3 muzzle{centre_of(shot.from) + direction * robot_reach_mm, gun_height_mm};
    const Color color = rgb(seat_colors[*shot.shooter]) * std::min(2.5F * (1 - progress), 1.0F);
    const glm::vec3 tip = glm::mix(muzzle, end, std::min(0.2F + progress * 7, 1.0F));
    add_ray(sprites, muzzle, tip, 3.5F + 2 * shot.strength, color);
    sprites.facing_camera(Sprite::glow, muzzle, 18, as_light(color));
  }
  if (shot.target) {
    add_sparks(sprites, end, -direction, progress);
  }
}

}  // namespace

std::vector<BeamSpan> beams_of(const Fixture& laser, const BoardState& state,
                               const std::vector<Figure>& figures) {
  const glm::vec2 direction = unit(laser.facing());
  const float length_mm = free_length_mm(laser, state);
  std::vector<BeamSpan> beams;
  for (int number = 0; number < laser.edge.beams; ++number) {
    const glm::vec2 aside = left_of(direction) * beam_offset_mm(number, laser.edge.beams);
    beams.push_back(traced(laser.foot() + aside, direction, length_mm, figures));
  }
  return beams;
}

void add_beams(Sprites& sprites, const Snapshot& snapshot, const Fixtures& fixtures,
               const std::vector<Figure>& figures) {
  const float fired = stage_progress(snapshot, Stage::lasers, shot_length_s).value_or(1);
  const float flare = 1 - fired * fired;
  for (const Fixture& laser : fixtures.lasers) {
    for (const BeamSpan& beam : beams_of(laser, snapshot.state, figures)) {
      add_board_beam(sprites, beam, flare);
    }
  }
  for (const Shot& shot : snapshot.state.shots) {
    if (const auto progress = progress_of(snapshot, shot.time, shot_length_s)) {
      add_shot(sprites, shot, *progress);
    }
  }
}

}  // namespace rally
