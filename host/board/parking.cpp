#include "host/board/parking.hpp"

#include <algorithm>
#include <limits>

#include "host/board/board_places.hpp"

namespace rally {
namespace {

std::vector<Point> starts(const Board& board) {
  if (std::vector<Point> docks = board.docks(); !docks.empty()) {
    return docks;
  }
  const std::vector<Point> checkpoints = board.checkpoints();
  return {checkpoints.empty() ? middle_of(board.south_west()) : checkpoints.front()};
}

int total_distance(Point from, const std::vector<Point>& goals) {
  int total = 0;
  for (const Point goal : goals) {
    total += steps_apart(from, goal);
  }
  return total;
}

}  // namespace

bool is_free_edge(const Board& board, TilePoint at) {
  return board.tile(at) == nullptr &&
         std::any_of(all_directions.begin(), all_directions.end(),
                     [&](Direction side) { return board.tile(at.towards(side)) != nullptr; });
}

TilePoint default_parking(const Board& board) {
  const std::vector<Point> goals = starts(board);
  TilePoint best;
  int shortest = std::numeric_limits<int>::max();
  for (int column = -1; column <= board.tiles_wide(); ++column) {
    for (int row = -1; row <= board.tiles_high(); ++row) {
      const TilePoint at(board.south_west().x + column, board.south_west().y + row);
      const int distance = total_distance(middle_of(at), goals);
      if (distance < shortest && is_free_edge(board, at)) {
        best = at;
        shortest = distance;
      }
    }
  }
  return best;
}

}  // namespace rally
