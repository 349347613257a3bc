#include "viewer/scene/flag_cues.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

void add_mark(Sprites& sprites, Point at, float pulse, Color color) {
  sprites.on_floor(Sprite::disc, centre_of(at), 22, color * 0.45F);
  sprites.on_floor(Sprite::ring, centre_of(at), 23, white);
  sprites.on_floor(Sprite::ring, centre_of(at), 28 + 3 * pulse, color);
}

}  // namespace

void add_flag_cues(Solids& solids, Sprites& sprites, const Snapshot& snapshot) {
  const FlagRegistrationState& registration = snapshot.flag_registration;
  const Board& board = *snapshot.state.board;
  const float pulse = std::sin(2 * pi * cycle(snapshot, 1.5 * snapshot.timeline.speed));
  for (const Point at : registration.to_pull) {
    add_mark(sprites, at, pulse, rgb(0xffbd4a));
    if (const Field* field = board.field(at); field != nullptr && field->checkpoint == 0) {
      solids.add(Model::flag_pole, {{flag_foot(at), 0}});
    }
  }
  if (registration.step == FlagRegistrationState::Step::plugging && registration.to_pull.empty() &&
      registration.next_number() <= max_checkpoints) {
    for (const Point at : board.sockets()) {
      if (board.field(at)->checkpoint == 0) {
        add_mark(sprites, at, pulse, rgb(0x6cc6ff));
      }
    }
  }
}

std::optional<Point> socket_at(const Board& board, const View& view, glm::vec2 spot) {
  const glm::vec4 beyond = glm::inverse(view.table_to_clip) * glm::vec4(spot, 1, 1);
  const glm::vec3 ray = glm::normalize(glm::vec3(beyond) / beyond.w - view.eye);
  constexpr float cloth_reach_mm = 18;
  for (const Point at : board.checkpoints()) {
    const glm::vec3 cloth = glm::vec3(flag_foot(at), flag_pole_height_mm - 12) + view.right * 15.0F;
    if (glm::length(glm::cross(cloth - view.eye, ray)) < cloth_reach_mm) {
      return at;
    }
  }
  if (ray.z >= 0) {
    return std::nullopt;
  }
  const glm::vec2 on_floor = view.eye - ray * (view.eye.z / ray.z);
  for (const Point at : board.sockets()) {
    const glm::vec2 off_centre = glm::abs(on_floor - centre_of(at));
    if (std::max(off_centre.x, off_centre.y) <= half_field_mm) {
      return at;
    }
  }
  return std::nullopt;
}

}  // namespace rally
