// A board being put together from a file, in whatever format. Each step refuses what is off the
// board or conflicts with an earlier step, by throwing std::invalid_argument.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/board/board.hpp"

namespace rally {

class BoardDraft {
 public:
  BoardDraft(std::string name, int width, int height);

  [[nodiscard]] bool has_field(Point at) const;

  // Tiles come first, so that anything placed in a hole is noticed.
  void remove_tile(TilePoint at);
  void turn_tile(TilePoint at, std::optional<Direction> top);
  void set_parking(TilePoint at) { parking_ = at; }

  // Takes the floor of `print` with its exit, registers and colour.
  void set_floor(Point at, const Field& print);
  void add_wall(Point at, Direction side);
  void add_laser(Point at, Direction side, int beams);
  void add_pusher(Point at, Direction side, Registers registers);
  void add_door(Point at, Direction side, Registers registers);
  void add_checkpoint(Point at, int number);
  void add_dock(Point at, int number);
  void add_socket(Point at);
  void replace_checkpoints(const std::vector<Point>& checkpoints);

  // With a parking tile.
  [[nodiscard]] Board unchecked() const;
  [[nodiscard]] Board finish() const;

 private:
  BoardTile& tile(TilePoint at);
  Field& field(Point at);

  Board board_;
  std::optional<TilePoint> parking_;
};

}  // namespace rally
