#include "host/match/keyframe.hpp"

#include "host/board/input.hpp"

namespace rally {

// How the tiles are turned and where the parking tile lies make no difference to a match.
void check_same_board(const Keyframe& keyframe, const Board& board) {
  const Board& recorded = *keyframe.board;
  if (recorded.tile_points() != board.tile_points()) {
    refuse(
        "the match was played on a different board, with its tiles in other places; lay the board "
        "as it was, or resume without --port to play on the twin");
  }
  for (const Point at : recorded.field_points()) {
    if (*recorded.field(at) != *board.field(at)) {
      refuse(
          "the match was played on a different board: field {},{} is not the same; lay the board "
          "and its flags as they were, or resume without --port to play on the twin",
          int{at.x}, int{at.y});
    }
  }
}

}  // namespace rally
