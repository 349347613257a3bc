#include "viewer/scene/fixtures.hpp"

namespace rally {
namespace {

// Both fields may have stored the wall between them.
bool is_second_copy(const Board& board, const Fixture& wall) {
  const Field* other = board.field(wall.at.towards(wall.side));
  return wall.side >= Direction::south && other != nullptr && other->edge(wall.facing()).solid();
}

}  // namespace

Fixtures fixtures_of(const Board& board) {
  Fixtures fixtures;
  for (const Point at : board.field_points()) {
    for (const Direction side : all_directions) {
      const Fixture fixture{at, side, board.field(at)->edge(side)};
      if (fixture.edge.solid() && !is_second_copy(board, fixture)) {
        fixtures.walls.push_back(fixture);
      }
      if (fixture.edge.beams > 0) {
        fixtures.lasers.push_back(fixture);
      }
      if (fixture.edge.pusher.any()) {
        fixtures.pushers.push_back(fixture);
      }
      if (fixture.edge.door.any()) {
        fixtures.doors.push_back(fixture);
      }
    }
  }
  return fixtures;
}

}  // namespace rally
