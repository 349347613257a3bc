// The game master's part when the board has restarted: it plays the round again from its start.
#include <algorithm>

#include "host/board/board_places.hpp"
#include "host/match/game_master.hpp"

namespace rally {

// A match that is over only has its result shown again.
bool GameMaster::survive_restart() {
  queue_.clear();
  ruling_queue_.clear();
  refuse_waiting_rulings("The board restarted first");
  if (progress_.phase == Phase::finished) {
    const auto opening = opening_requests({latest_robots_, settings_.variants});
    queue_.assign(opening.begin(), opening.end());
    told_ = {};
    announce(Phase::finished);
    return true;
  }
  if (keyframe_) {
    saved_ = memory_.round();
    saved_->earlier = earlier_;
  }
  seating_.end_programming();
  step_ = Step::mend_course;
  return true;
}

std::vector<TilePoint> GameMaster::tiles_missed(const Board& board) const {
  if (!board_ || board_.get() == &board || progress_.phase == Phase::finished) {
    return {};
  }
  std::vector<TilePoint> tiles = board_->tile_points();
  std::erase_if(tiles, [&board](TilePoint tile) { return board.tile(tile) != nullptr; });
  return tiles;
}

// A board that has restarted has its stored course again.
void GameMaster::mend_course(const Board& board) {
  step_ = Step::open;
  if (board_ && first_different_field(*board_, board)) {
    std::ranges::copy(course_requests(board_->checkpoints()), std::back_inserter(queue_));
  }
}

}  // namespace rally
