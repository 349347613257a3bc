#include "host/board/census.hpp"

namespace rally {

Census take_census(const Board& board) {
  Census census{.width = board.width,
                .height = board.height,
                .tiles = static_cast<int>(board.tile_points().size())};
  for (const Point at : board.field_points()) {
    if (board.is_filling(at)) {
      continue;
    }
    const Field& field = *board.field(at);
    census.pits += field.floor == Floor::pit;
    census.belts += field.floor == Floor::belt;
    census.express += field.floor == Floor::express;
    census.gears += field.floor == Floor::gear_left || field.floor == Floor::gear_right;
    census.checkpoints += field.checkpoint != 0;
    census.docks += field.dock != 0;
    for (const Edge& edge : field.edges) {
      census.lasers += edge.beams > 0;
      census.pushers += edge.pusher.any();
    }
  }
  return census;
}

}  // namespace rally
