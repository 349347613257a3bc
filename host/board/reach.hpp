// Where a robot that is alone can get to, and whether a board's course can be raced.
#pragma once

#include <vector>

#include "host/board/board_check.hpp"

namespace rally {

// The fewest steps from one field to all others, round pits and walls and through doors and
// portals. It leaves out belts and oil, which can only bar a way that is otherwise open.
class WalkingDistances {
 public:
  static constexpr int no_way = -1;

  // The board must outlive it.
  WalkingDistances(const Board& board, Point from);

  // `at` is a field of the board.
  [[nodiscard]] int to(Point at) const;
  // The nearest first.
  [[nodiscard]] const std::vector<Point>& reached() const { return reached_; }

 private:
  const Board* board_;
  std::vector<int> steps_;
  std::vector<Point> reached_;
};

// Its faults, and then what spoils a race: too few checkpoints, and each that no cards lead to.
std::vector<BoardFinding> findings_of(const Board& board);

}  // namespace rally
