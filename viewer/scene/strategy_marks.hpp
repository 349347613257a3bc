// What a bot has in mind, on the floor: its plan, and the potential field of its next checkpoint.
#pragma once

#include <vector>

#include "firmware/rules/robot.hpp"
#include "host/board/board.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

struct StrategyMarks {
  struct Slope {
    Point at;
    float nearness = 0;  // 1 at the goal, and 0 on the highest field that has a way to it
    std::optional<Direction> downhill;  // none at the goal
  };

  Seat seat = 0;
  std::vector<Point> plan;    // the start, and the end of each register
  std::vector<Slope> slopes;  // empty unless the layer is on
  int checkpoint = 0;         // that they lead to, from 1
};

// Hazards, and fields without a way to `goal`, are left out.
std::vector<StrategyMarks::Slope> slopes_towards(const Board& board, Point goal, float belt_bias);

void add_slopes(Sprites& sprites, const StrategyMarks& marks);
void add_plan(Sprites& floor, Sprites& over_all, const StrategyMarks& marks);

}  // namespace rally
