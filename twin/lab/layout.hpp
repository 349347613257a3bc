// Lays a board out on the twin's table: what each tile stores and how it lies, where the robots
// stand and where the host interfaces are plugged in.
#pragma once

#include <cstdint>

#include "host/board/board.hpp"
#include "twin/world/table_plan.hpp"

namespace rally {

// The robots stand on the parking tile. Their headings, and the rotations that the board leaves
// open, come from `seed`.
TablePlan lay_out(const Board& board, std::uint64_t seed, int robots, int hosts);

}  // namespace rally
