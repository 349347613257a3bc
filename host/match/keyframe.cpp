#include "host/match/keyframe.hpp"

#include "host/board/board_places.hpp"
#include "host/files/input.hpp"
#include "host/telemetry/names.hpp"

namespace rally {

void drop_stand_ins(SavedRound& saved) {
  Robots robots = saved.start.robots;
  for (const auto& [moment, correction] : saved.start.corrections) {
    if (moment == 0) {
      robots[correction.seat] = corrected_robot(robots[correction.seat], correction);
    }
  }
  Seats decided;
  for (const Decision& decision : saved.decisions) {
    decided.add(decision.seat);
  }
  if (decided != seats_in_game(robots)) {
    std::erase_if(saved.decisions, [](const Decision& decision) {
      return decision.author == Decision::Author::stand_in;
    });
  }
}

void check_on_board(const Keyframe& keyframe) {
  for (const Seat seat : seats_in_game(keyframe.robots)) {
    const Robot& robot = keyframe.robots[seat];
    if (keyframe.board->field(robot.playing() ? robot.at : robot.archive) == nullptr) {
      refuse("robot {} is off the board in round {}", seat + 1, keyframe.round);
    }
  }
}

// How the tiles are turned and where the parking tile lies make no difference to a match.
void check_same_board(const Keyframe& keyframe, const Board& board) {
  const Board& recorded = *keyframe.board;
  if (recorded.tile_points() != board.tile_points()) {
    refuse(
        "the match was played on a different board, with its tiles in other places; lay the board "
        "as it was, or resume without --port to play on the twin");
  }
  if (const auto at = first_different_field(recorded, board)) {
    refuse(
        "the match was played on a different board: field {} is not the same; lay the board "
        "and its flags as they were, or resume without --port to play on the twin",
        place_text(*at));
  }
}

}  // namespace rally
