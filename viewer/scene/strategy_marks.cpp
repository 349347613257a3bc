#include "viewer/scene/strategy_marks.hpp"

#include <algorithm>

#include "host/bots/potential_field.hpp"
#include "viewer/scene/ghost.hpp"
#include "viewer/scene/heat_map.hpp"

namespace rally {

std::vector<StrategyMarks::Slope> slopes_towards(const Board& board, Point goal, float belt_bias) {
  const PotentialField field(board, goal, belt_bias);
  std::vector<Point> fields = board.field_points();
  std::erase_if(fields,
                [&](Point at) { return field.height(at) >= PotentialField::greatest_height; });
  float highest = 1;
  for (const Point at : fields) {
    highest = std::max(highest, field.height(at));
  }
  std::vector<StrategyMarks::Slope> slopes;
  std::ranges::transform(fields, std::back_inserter(slopes), [&](Point at) {
    return StrategyMarks::Slope{at, 1 - field.height(at) / highest,
                                at != goal ? std::optional(field.downhill(at)) : std::nullopt};
  });
  return slopes;
}

void add_slopes(Sprites& sprites, const StrategyMarks& marks) {
  for (const StrategyMarks::Slope& slope : marks.slopes) {
    sprites.plate(area_of(slope.at), rgb(floor_heat_color(slope.nearness)) * 0.85F);
    if (slope.downhill) {
      sprites.on_floor(Sprite::arrowhead, centre_of(slope.at), 9,
                       slope.nearness > 0.6F ? ink : white, angle_of(*slope.downhill));
    }
  }
}

void add_plan(Sprites& floor, Sprites& over_all, const StrategyMarks& marks) {
  if (marks.plan.empty()) {
    return;
  }
  ProgramPreview preview{.seat = marks.seat, .start = marks.plan.front()};
  for (std::size_t step = 1; step < marks.plan.size(); ++step) {
    const Point at = marks.plan[step];
    preview.steps.push_back({.at = at});
    if (at != marks.plan[step - 1]) {
      preview.steps.back().way.push_back({at, false});
    }
  }
  add_ghost_way(floor, preview);
  add_ghost_badges(over_all, preview);
}

}  // namespace rally
