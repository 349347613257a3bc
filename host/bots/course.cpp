#include "host/bots/course.hpp"

#include <cstdlib>
#include <queue>

#include "firmware/rules/steps.hpp"

namespace rally {
namespace {

// By `Action`. A way that needs rare cards takes longer than its number of registers.
constexpr std::array action_costs{0.0F, 1.5F, 1.0F, 1.0F, 1.6F, 1.0F, 1.25F, 1.6F};
constexpr float damage_cost = 0.7F;
constexpr float no_way_cost = 500;

// Distances are those of one register; pushers that differ in the others matter little.
constexpr int typical_register = 1;

}  // namespace

Course::Course(const Board& board, Variants variants)
    : board_(board),
      variants_(variants),
      checkpoints_(board.checkpoints()),
      forecast_(board),
      passages_(places() * all_actions.size() * registers_per_round) {
  variants_.robot_lasers = false;
  checkpoints_.resize(variants.checkpoints_to_win(static_cast<int>(checkpoints_.size())));
}

std::size_t Course::places() const {
  return all_directions.size() * board_.tiles_wide() * board_.tiles_high() * fields_per_tile;
}

std::size_t Course::place_of(const Position& position) const {
  const Point corner = field_of(board_.south_west(), 6);
  const int width = board_.tiles_wide() * fields_per_tile_side;
  const int field = (position.at.y - corner.y) * width + position.at.x - corner.x;
  return field * all_directions.size() + index(position.facing);
}

int Course::repairs_on(Point at) const {
  return repairs_of(*board_.field(at));
}

Passage Course::play(const Position& from, Action action, int register_number) {
  Remembered& known =
      passages_[((register_number - 1) * places() + place_of(from)) * all_actions.size() +
                static_cast<int>(action) - 1];
  const bool other_checkpoint =
      known.kind == Kind::depends_on_checkpoint && known.taken_before != from.checkpoints;
  if (known.kind == Kind::unknown || other_checkpoint) {
    known = work_out(from, action, register_number);
  }
  Passage passage = known.passage;
  passage.to.checkpoints += from.checkpoints - known.taken_before;
  return passage;
}

Course::Remembered Course::work_out(const Position& from, Action action, int register_number) {
  // Touching a checkpoint moves the archive, so one that is off every board shows whether it did.
  constexpr Point nowhere{-128, -128};
  const Robot alone{.presence = Presence::playing,
                    .at = from.at,
                    .facing = from.facing,
                    .checkpoints = from.checkpoints,
                    .archive = nowhere};
  forecast_.restore({{alone}, variants_});
  forecast_.play_register({Play{action}}, register_number);
  const Robot& robot = forecast_.robots()[0];
  return {{{robot.at, robot.facing, robot.checkpoints}, robot.damage, !robot.playing()},
          robot.archive == nowhere ? Kind::same_for_all : Kind::depends_on_checkpoint,
          from.checkpoints};
}

float Course::cost_to_go(const Position& from) {
  auto& costs = costs_[from.checkpoints];
  if (costs.empty()) {
    costs = find_costs(from.checkpoints);
  }
  return costs[place_of(from)];
}

// Dijkstra's search, backwards from the cards that take the checkpoint.
std::vector<float> Course::find_costs(std::uint8_t checkpoints_taken) {
  using Way = std::pair<float, std::size_t>;  // a cost and the place that it starts from
  std::vector<std::vector<Way>> ways_into(places());
  std::priority_queue<Way, std::vector<Way>, std::greater<>> open;
  std::vector<float> costs(places());
  const Point goal = checkpoints_[checkpoints_taken];
  for (const Point at : board_.field_points()) {
    for (const Direction facing : all_directions) {
      const Position from{at, facing, checkpoints_taken};
      // Where no way is known, nearer is still better.
      costs[place_of(from)] =
          no_way_cost + static_cast<float>(std::abs(at.x - goal.x) + std::abs(at.y - goal.y));
      for (const Action action : all_actions) {
        const Passage passage = play(from, action, typical_register);
        const Way way{action_costs[static_cast<int>(action)] +
                          damage_cost * static_cast<float>(passage.damage),
                      place_of(from)};
        if (passage.to.checkpoints > checkpoints_taken) {
          open.push(way);
        } else if (!passage.destroyed) {
          ways_into[place_of(passage.to)].push_back(way);
        }
      }
    }
  }
  while (!open.empty()) {
    const auto [cost, place] = open.top();
    open.pop();
    if (cost < costs[place]) {
      costs[place] = cost;
      for (const Way& way : ways_into[place]) {
        open.emplace(cost + way.first, way.second);
      }
    }
  }
  return costs;
}

}  // namespace rally
