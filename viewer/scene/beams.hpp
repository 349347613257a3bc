// Laser beams: the board's, which always shine, and the robots' shots.
#pragma once

#include <vector>

#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/robot_figures.hpp"

namespace rally {

struct BeamSpan {
  glm::vec2 from{};
  glm::vec2 to{};
  bool on_robot = false;  // it ends on one
};

// One for each of the laser's beams. It ends at a wall, a shut door, the table's edge or the first
// robot in play, wherever that is between fields.
std::vector<BeamSpan> beams_of(const Fixture& laser, const BoardState& state,
                               const std::vector<Figure>& figures);

void add_beams(Sprites& sprites, const Snapshot& snapshot, const Fixtures& fixtures,
               const std::vector<Figure>& figures);

}  // namespace rally
