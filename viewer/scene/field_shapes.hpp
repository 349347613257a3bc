// The shapes that belts and pits take from their neighbours.
#pragma once

#include <bitset>

#include "viewer/scene/table_space.hpp"

namespace rally {

// The sides from which other belts feed a belt, as seen when facing its exit. One alone makes a
// straight or a bend, and more a junction.
struct BeltShape {
  bool behind = false;
  bool left = false;
  bool right = false;

  friend bool operator==(BeltShape, BeltShape) = default;
};

// A belt that nothing feeds is straight.
BeltShape belt_shape(const Board& board, Point at);

// A pit is cut into 3x3 cells, narrow ones round a wide one. Those that touch other floor or the
// table's edge are its rim, so pits side by side make one opening.
class PitShape {
 public:
  static constexpr float rim_mm = 4.5F;

  PitShape() = default;
  PitShape(const Board& board, Point at);

  // Cells run from -1 to 1, west to east and south to north.
  [[nodiscard]] bool is_rim(int x, int y) const { return rim_[3 * y + x + 4]; }

  // Against the field's centre.
  static Area cell_area(int x, int y);

  friend bool operator==(const PitShape&, const PitShape&) = default;

 private:
  std::bitset<9> rim_;
};

}  // namespace rally
