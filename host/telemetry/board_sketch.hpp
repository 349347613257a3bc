// A board while it describes itself: first its outline, then each tile, then the fields that are
// not plain.
#pragma once

#include <vector>

#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/setup_messages.hpp"
#include "host/board/board.hpp"

namespace rally {

class BoardSketch {
 public:
  // False if the extent is not that of any board.
  static bool plausible(const StateBegins& extent);

  explicit BoardSketch(const StateBegins& extent);

  void add(const OutlineRow& row);
  void add(TilePoint tile, const TileInfo& info);
  void add(const FieldInfo& info);

  // The tiles and the parking tile lie as those of `board`.
  [[nodiscard]] bool has_outline_of(const Board& board) const;

  // At most `most` of the questions whose answers are missing; none when the board is complete.
  [[nodiscard]] std::vector<Packet> questions(std::size_t most) const;

  [[nodiscard]] const Board& board() const { return board_; }

 private:
  template <class Io>
  friend class SeekPointMembers;

  Board board_;
  std::vector<TilePoint> unknown_tiles_;
  std::vector<Point> unknown_fields_;
};

}  // namespace rally
