// Counts what is on a board.
#pragma once

#include "host/board/board.hpp"

namespace rally {

struct Census {
  int width = 0;  // in fields
  int height = 0;
  int tiles = 0;  // without the parking tile
  int pits = 0;   // without those that fill the board up to whole tiles
  int belts = 0;  // without the express belts
  int express = 0;
  int gears = 0;
  int lasers = 0;  // mounts, whatever their number of beams
  int pushers = 0;
  int checkpoints = 0;
  int docks = 0;

  friend bool operator==(const Census&, const Census&) = default;
};

Census take_census(const Board& board);

}  // namespace rally
