// A board as it lies on the table: tiles, their fields, and the parking tile. Board files and a
// live board's description of itself both end up here.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "firmware/rules/field.hpp"
#include "firmware/rules/geometry.hpp"

namespace rally {

struct BoardTile {
  // Where the tile's own top side points. A board file may leave that to the seed.
  std::optional<Direction> top;
  // As they lie, by `number_in_tile`.
  std::array<Field, fields_per_tile> fields{};

  friend bool operator==(const BoardTile&, const BoardTile&) = default;
};

class Board {
 public:
  Board() = default;

  // A rectangle of tile places, all of them empty.
  Board(TilePoint south_west, int tiles_wide, int tiles_high);

  // A plain floor with its south-west field at (0, 0), filled up to whole tiles with pits.
  static Board plain(int width, int height);

  [[nodiscard]] TilePoint south_west() const { return south_west_; }
  [[nodiscard]] int tiles_wide() const { return tiles_wide_; }
  [[nodiscard]] int tiles_high() const { return tiles_high_; }

  // Null off the board and in a hole. The parking tile is no part of the board.
  [[nodiscard]] const BoardTile* tile(TilePoint at) const;
  BoardTile* tile(TilePoint at);
  [[nodiscard]] const Field* field(Point at) const;
  Field* field(Point at);

  // True for the pits beyond `width` and `height` that fill the board up to whole tiles.
  [[nodiscard]] bool is_filling(Point at) const;

  // `at` must lie in the rectangle. No tile makes a hole.
  void set_tile(TilePoint at, const std::optional<BoardTile>& tile);

  // Of the tiles that are there, row by row from the south-west.
  [[nodiscard]] std::vector<TilePoint> tile_points() const;
  [[nodiscard]] std::vector<Point> field_points() const;

  // In the order of their numbers.
  [[nodiscard]] std::vector<Point> checkpoints() const;
  [[nodiscard]] std::vector<Point> docks() const;

  // That a race needs: without docks, the first is the start.
  [[nodiscard]] int fewest_checkpoints() const { return docks().empty() ? 2 : 1; }

  // The fields with a flag socket, those of the checkpoints too.
  [[nodiscard]] std::vector<Point> sockets() const;

  // The same board with its checkpoints on `course`, in that order. It keeps all its sockets.
  [[nodiscard]] Board with_course(const std::vector<Point>& course) const;

  friend bool operator==(const Board&, const Board&) = default;

  std::string name;
  // In fields, before filling up to whole tiles.
  int width = 0;
  int height = 0;
  TilePoint parking{-1, 0};

 private:
  [[nodiscard]] std::vector<Point> numbered(std::uint8_t Field::*number) const;

  TilePoint south_west_;
  int tiles_wide_ = 0;
  int tiles_high_ = 0;
  std::vector<std::optional<BoardTile>> tiles_;
};

}  // namespace rally
