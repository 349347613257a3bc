// Single changes to a board. They may leave it with faults, but never with what a board file cannot
// hold. What cannot be done throws std::invalid_argument, and changes nothing.
#pragma once

#include "host/board/edit/brush.hpp"

namespace rally {

// All of these ignore a place without a field or tile.
void paint_floor(Board& board, Point at, const Brush& brush);
void paint_edge(Board& board, Point at, Direction side, const Brush& brush);
void clear_edge(Board& board, Point at, Direction side);
// The checkpoint, dock or socket if it has one, or else the floor.
void clear_topmost(Board& board, Point at);
// With all that stands on its four sides.
void clear_field(Board& board, Point at);
// A checkpoint or dock. Number 0 adds the next; any other moves there from where it is.
void place_numbered(Board& board, Point at, std::uint8_t Field::*marking, int number);
void turn_tile(Board& board, TilePoint at);
void remove_tile(Board& board, TilePoint at);

// The board grows as needed, in any direction, and its fields keep their coordinates.
void add_tile(Board& board, TilePoint at);
void place_parking(Board& board, TilePoint at);

// The edge as it is stored with this field, or if that is empty, with the one beyond.
Edge edge_between(const Board& board, Point at, Direction side);

// Closes gaps in the numbers, and makes the filling part of the board if it was painted on.
void tidy_up(Board& board);

// The same with its south-west field at (0, 0), as in its file.
Board moved_to_origin(const Board& board);

}  // namespace rally
