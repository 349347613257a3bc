// The robots that are on the table, and how each looks.
#pragma once

#include <optional>
#include <vector>

#include "host/session/snapshot.hpp"
#include "viewer/scene/models.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

inline constexpr float body_radius_mm = 19;  // at the height of beams and rams

// A robot never leaves the table, so its look has to say whether it is in the game.
enum class RobotLook {
  playing,
  muted,  // parked, or on its way in
  wreck,
};

struct Figure {
  Seat seat = 0;
  glm::vec2 at{};
  float heading_rad = 0;
  RobotLook look = RobotLook::playing;
  Color color{1};
};

// Of the robots that were found, by seat.
std::vector<Figure> figures_of(const Snapshot& snapshot);

// It would only block the view then.
bool carries_camera(const Figure& figure, const View& view);

// From `start` to the body of the first robot in play that a line runs into.
std::optional<float> way_to_robot_mm(const std::vector<Figure>& figures, glm::vec2 start,
                                     glm::vec2 direction);

// With its wheels, eyes and numbers. `own_height_mm` is that of a user's model, which gets only a
// number above it and a ring that points the way.
void add_robot(Solids& solids, Sprites& sprites, const Snapshot& snapshot, const Figure& figure,
               std::optional<float> own_height_mm);

// The outline of the robot where the board's messages alone would put it.
void add_estimated_pose(Sprites& sprites, const Snapshot& snapshot, const Figure& figure);

}  // namespace rally
