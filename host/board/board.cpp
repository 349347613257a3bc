#include "host/board/board.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace rally {

Board::Board(TilePoint south_west, int tiles_wide, int tiles_high)
    : width(tiles_wide * fields_per_tile_side),
      height(tiles_high * fields_per_tile_side),
      south_west_(south_west),
      tiles_wide_(tiles_wide),
      tiles_high_(tiles_high),
      tiles_(static_cast<std::size_t>(tiles_wide) * tiles_high) {}

Board Board::plain(int width, int height) {
  const TilePoint north_east = tile_of({width - 1, height - 1});
  Board board({0, 0}, north_east.x + 1, north_east.y + 1);
  board.width = width;
  board.height = height;
  std::fill(board.tiles_.begin(), board.tiles_.end(), BoardTile{});
  for (const Point at : board.field_points()) {
    if (board.is_filling(at)) {
      board.field(at)->floor = Floor::pit;
    }
  }
  return board;
}

const BoardTile* Board::tile(TilePoint at) const {
  const int column = at.x - south_west_.x;
  const int row = at.y - south_west_.y;
  if (column < 0 || column >= tiles_wide_ || row < 0 || row >= tiles_high_) {
    return nullptr;
  }
  const auto& place = tiles_[row * tiles_wide_ + column];
  return place ? &*place : nullptr;
}

BoardTile* Board::tile(TilePoint at) {
  return const_cast<BoardTile*>(std::as_const(*this).tile(at));
}

const Field* Board::field(Point at) const {
  const BoardTile* holder = tile(tile_of(at));
  return holder != nullptr ? &holder->fields[number_in_tile(at)] : nullptr;
}

Field* Board::field(Point at) {
  return const_cast<Field*>(std::as_const(*this).field(at));
}

bool Board::is_filling(Point at) const {
  return at.x - south_west_.x * fields_per_tile_side >= width ||
         at.y - south_west_.y * fields_per_tile_side >= height;
}

void Board::set_tile(TilePoint at, const std::optional<BoardTile>& tile) {
  tiles_.at((at.y - south_west_.y) * tiles_wide_ + at.x - south_west_.x) = tile;
}

std::vector<TilePoint> Board::tile_points() const {
  std::vector<TilePoint> points;
  for (int row = 0; row < tiles_high_; ++row) {
    for (int column = 0; column < tiles_wide_; ++column) {
      if (tiles_[row * tiles_wide_ + column]) {
        points.emplace_back(south_west_.x + column, south_west_.y + row);
      }
    }
  }
  return points;
}

std::vector<Point> Board::field_points() const {
  std::vector<Point> points;
  for (const TilePoint at : tile_points()) {
    for (int number = 0; number < fields_per_tile; ++number) {
      points.push_back(field_of(at, number));
    }
  }
  return points;
}

std::vector<Point> Board::checkpoints() const {
  return numbered(&Field::checkpoint);
}

std::vector<Point> Board::docks() const {
  return numbered(&Field::dock);
}

std::vector<Point> Board::sockets() const {
  std::vector<Point> points = field_points();
  std::erase_if(points, [this](Point at) { return !field(at)->has_socket(); });
  return points;
}

Board Board::with_course(const std::vector<Point>& course) const {
  Board board = *this;
  for (const Point at : field_points()) {
    const auto place = std::find(course.begin(), course.end(), at);
    board.field(at)->renumber(place == course.end() ? 0
                                                    : static_cast<int>(place - course.begin()) + 1);
  }
  return board;
}

std::vector<Point> Board::numbered(std::uint8_t Field::*number) const {
  std::multimap<int, Point> by_number;
  for (const Point at : field_points()) {
    if (const Field* print = field(at); print != nullptr && print->*number != 0) {
      by_number.emplace(print->*number, at);
    }
  }
  std::vector<Point> points;
  points.reserve(by_number.size());
  for (const auto& entry : by_number) {
    points.push_back(entry.second);
  }
  return points;
}

}  // namespace rally
