#include "viewer/scene/beams.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "host/telemetry/seat_colors.hpp"
#include "viewer/scene/cues.hpp"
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

// A robot's shot as it is drawn.
struct Flight {
  glm::vec3 muzzle{};
  glm::vec3 end{};
  Color color{1};
  float progress = 0;

  [[nodiscard]] glm::vec3 at(float share) const { return glm::mix(muzzle, end, share); }
  [[nodiscard]] int pieces(float pitch_mm) const {
    return std::max(2, static_cast<int>(glm::distance(muzzle, end) / pitch_mm));
  }
};

// A broad band, whose arrowheads run to the target or back. They are white, unlike a path's.
void add_force_beam(Sprites& sprites, const Flight& flight, glm::vec2 direction, bool pulls) {
  constexpr float reach_mm = 11;
  const glm::vec2 way = pulls ? -direction : direction;
  const float drift = glm::fract(flight.progress * 3);
  const int count = flight.pieces(22);
  sprites.ray(flight.muzzle, flight.end, 26, flight.color * 0.9F);
  for (int number = 0; number < count; ++number) {
    const float share = (number + (pulls ? 1 - drift : drift)) / count;
    sprites.add(Sprite::arrowhead, flight.at(share), {way * reach_mm, 0},
                {left_of(way) * reach_mm, 0}, Color{flight.color.a});
  }
}

// A ball of fire with a tail.
void add_blast(Sprites& sprites, const Flight& flight) {
  const float share = std::min(0.2F + flight.progress * 3, 1.0F);
  sprites.ray(flight.at(share * 0.4F), flight.at(share), 9, flight.color);
  sprites.facing_camera(Sprite::disc, flight.at(share), 11, flight.color);
  sprites.facing_camera(Sprite::glow, flight.at(share), 34,
                        as_light(rgb(0xffb040)) * flight.color.a);
}

// Rings that widen on their way, high enough to clear walls and robots.
void add_radio_waves(Sprites& sprites, const Flight& flight) {
  const int count = flight.pieces(30);
  for (int number = 0; number < count; ++number) {
    const float share = (number + glm::fract(flight.progress * 2)) / count;
    const glm::vec3 lift{0, 0, 14 + 70 * share * (1 - share)};
    const glm::vec3 centre = flight.at(share) + lift;
    const float reach_mm = 9 + 12 * share;
    sprites.facing_camera(Sprite::glow, centre, 1.6F * reach_mm, as_light(flight.color));
    sprites.facing_camera(Sprite::ring, centre, reach_mm, flight.color);
    sprites.facing_camera(Sprite::ring, centre, 0.85F * reach_mm, Color{flight.color.a});
  }
}

// A zigzag that flickers.
void add_static(Sprites& sprites, const Flight& flight, glm::vec2 direction) {
  const int count = flight.pieces(11);
  const int flicker = static_cast<int>(flight.progress * 10);
  glm::vec3 from = flight.muzzle;
  for (int number = 1; number <= count; ++number) {
    const float aside_mm = number == count ? 0 : ((number + flicker) % 2 == 0 ? 8.0F : -8.0F);
    const glm::vec3 to =
        flight.at(static_cast<float>(number) / count) + glm::vec3{left_of(direction) * aside_mm, 0};
    add_ray(sprites, from, to, 3, flight.color);
    from = to;
  }
}

void add_flight(Sprites& sprites, const Shot& shot, const Flight& flight) {
  const glm::vec2 direction = unit(shot.direction);
  if (!shot.weapon) {
    add_ray(sprites, flight.muzzle, flight.at(std::min(0.2F + flight.progress * 7, 1.0F)),
            3.5F + 2 * shot.strength, flight.color);
  } else if (shot.weapon == Option::turbo_blaster) {
    add_blast(sprites, flight);
  } else if (shot.weapon == Option::radio_control) {
    add_radio_waves(sprites, flight);
  } else if (shot.weapon == Option::scrambler) {
    add_static(sprites, flight, direction);
  } else {
    add_force_beam(sprites, flight, direction, shot.weapon == Option::tractor_beam);
  }
  sprites.facing_camera(Sprite::glow, flight.muzzle, 18, as_light(flight.color));
}

void add_shot(Sprites& sprites, const Shot& shot, float progress) {
  const glm::vec2 direction = unit(shot.direction);
  const glm::vec3 end{centre_of(shot.to) + direction * (shot.target ? -body_radius_mm : 23),
                      beam_height_mm + 3};  // low enough for a wall to stop it
  if (shot.shooter) {
    const glm::vec3 muzzle{centre_of(shot.from) + direction * robot_reach_mm, gun_height_mm};
    const Color color = rgb(seat_colors[*shot.shooter]) * std::min(2.5F * (1 - progress), 1.0F);
    add_flight(sprites, shot, {muzzle, end, color, progress});
  }
  // Sparks mean damage.
  if (shot.target && (!shot.weapon || shot.weapon == Option::turbo_blaster)) {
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
