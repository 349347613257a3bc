#include "viewer/scene/flag_cues.hpp"

#include <glm/geometric.hpp>

#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/picking.hpp"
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
  const glm::vec3 ray = ray_through(view, spot);
  constexpr float cloth_reach_mm = 18;
  for (const Point at : board.checkpoints()) {
    const glm::vec3 cloth = glm::vec3(flag_foot(at), flag_pole_height_mm - 12) + view.right * 15.0F;
    if (view.in_front(cloth) && glm::length(glm::cross(cloth - view.eye, ray)) < cloth_reach_mm) {
      return at;
    }
  }
  const auto at = field_at(board, view, spot);
  return at && board.field(*at)->has_socket() ? at : std::nullopt;
}

}  // namespace rally
