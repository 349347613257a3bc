#include "host/bots/potential_field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rally {
namespace {

constexpr double settled = 1e-3;  // of a field's depth, in one sweep
constexpr int most_sweeps = 4'000;
constexpr float leg_bonus = 5;

// A crusher is a hazard for the share of the registers in which it acts.
double safety_of(const Field& field) {
  if (field.floor == Floor::crusher) {
    return 1 - static_cast<double>(std::popcount(field.active.bits)) / registers_per_round;
  }
  return field.floor == Floor::pit ? 0 : 1;
}

double weight_of(const Field& field, Direction side, double belt_bias) {
  if (!field.is_belt() || field.exit != side) {
    return 1;
  }
  return 1 + belt_bias * (field.floor == Floor::express ? 2 : 1);
}

}  // namespace

PotentialField::PotentialField(const Board& board, Point goal, float belt_bias)
    : board_(board),
      portals_(portals_of(board)),
      depths_(static_cast<std::size_t>(board.tiles_wide() * fields_per_tile_side + 2) *
              (board.tiles_high() * fields_per_tile_side + 2)) {
  relax(goal, belt_bias);
}

std::size_t PotentialField::cell_of(Point at) const {
  const Point corner = origin_of(board_);
  return (at.y - corner.y + 1) * (board_.tiles_wide() * fields_per_tile_side + 2) + at.x -
         corner.x + 1;
}

// None behind a wall. Doors count as open.
std::optional<Point> PotentialField::beyond(Point at, Direction side) const {
  const Point next = at.towards(side);
  const Field* field = board_.field(next);
  if (board_.field(at)->edge(side).solid() ||
      (field != nullptr && field->edge(opposite(side)).solid())) {
    return std::nullopt;
  }
  if (field != nullptr && field->floor == Floor::portal) {
    const std::vector<Point>& pair = portals_[field->portal_color];
    return pair.front() == next ? pair.back() : pair.front();
  }
  return next;
}

// Gauss and Seidel's method, to and fro.
void PotentialField::relax(Point goal, float belt_bias) {
  struct Mean {
    std::size_t cell = 0;
    std::array<std::size_t, 4> neighbours{};
    std::array<double, 4> weights{};
  };
  std::vector<Mean> means;
  for (const Point at : board_.field_points()) {
    const Field& field = *board_.field(at);
    Mean mean{cell_of(at)};
    double sum = 0;
    for (const Direction side : all_directions) {
      if (const auto next = beyond(at, side)) {
        mean.neighbours[index(side)] = cell_of(*next);
        mean.weights[index(side)] = weight_of(field, side, belt_bias);
        sum += mean.weights[index(side)];
      }
    }
    if (at != goal && sum > 0) {
      std::ranges::for_each(mean.weights,
                            [&](double& weight) { weight *= safety_of(field) / sum; });
      means.push_back(mean);
    }
  }
  depths_[cell_of(goal)] = 1;
  bool moving = true;
  for (int sweep = 0; sweep < most_sweeps && std::exchange(moving, false); ++sweep) {
    for (const Mean& mean : means) {
      double depth = 0;
      for (std::size_t side = 0; side < all_directions.size(); ++side) {
        depth += mean.weights[side] * depths_[mean.neighbours[side]];
      }
      moving = moving || depth - depths_[mean.cell] > settled * depth;
      depths_[mean.cell] = depth;
    }
    std::ranges::reverse(means);
  }
}

float PotentialField::height(Point at) const {
  // Rounded to a float, so that the last bit of a library's logarithm decides nothing.
  return std::min(static_cast<float>(-std::log(depths_[cell_of(at)])), greatest_height);
}

Direction PotentialField::downhill(Point at) const {
  return std::ranges::max(all_directions, {}, [&](Direction side) {
    const auto next = beyond(at, side);
    return next ? depths_[cell_of(*next)] : -1;
  });
}

// Taking a checkpoint must be a step down from anywhere that it can be taken.
PotentialCompass::PotentialCompass(const Course& course, const BotWeights& weights)
    : steepness_(weights.steepness),
      turning_(weights.turning),
      later_legs_(course.checkpoints().size()) {
  const std::vector<Point>& goals = course.checkpoints();
  for (const Point goal : goals) {
    fields_.emplace_back(course.board(), goal, weights.belt_bias);
  }
  for (std::size_t leg = goals.size(); leg-- > 1;) {
    later_legs_[leg - 1] = later_legs_[leg] + fields_[leg].height(goals[leg - 1]) + leg_bonus;
  }
}

float PotentialCompass::cost_to_go(const Position& from) {
  const PotentialField& field = fields_[from.checkpoints];
  const int quarters = quarters_between(from.facing, field.downhill(from.at));
  return steepness_ * (later_legs_[from.checkpoints] + field.height(from.at)) +
         turning_ * static_cast<float>(std::min(quarters, 4 - quarters));
}

}  // namespace rally
