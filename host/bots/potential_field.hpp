// A harmonic potential over the board: 0 at the goal, 1 in pits and off the board, and everywhere
// else the mean of the neighbours that no wall parts from it. So it has no low point but the goal.
#pragma once

#include <vector>

#include "host/board/board_places.hpp"
#include "host/bots/course.hpp"
#include "host/bots/weights.hpp"

namespace rally {

class PotentialField {
 public:
  // `board` must outlive the field. On a belt, the field that it leads to counts `belt_bias` more.
  PotentialField(const Board& board, Point goal, float belt_bias);

  // Far from the goal the potential is too near 1 to tell apart, so this is -ln(1 - potential). It
  // falls wherever that does.
  [[nodiscard]] float height(Point at) const;

  // The side with the lowest neighbour.
  [[nodiscard]] Direction downhill(Point at) const;

  // Of hazards, and of fields that have no way to the goal.
  static constexpr float greatest_height = 700;

 private:
  [[nodiscard]] std::size_t cell_of(Point at) const;
  [[nodiscard]] std::optional<Point> beyond(Point at, Direction side) const;
  void relax(Point goal, float belt_bias);

  const Board& board_;
  Portals portals_;
  std::vector<double> depths_;  // 1 - potential, with a rim of one field
};

// For the bot that descends such fields, one for each checkpoint.
class PotentialCompass final : public Compass {
 public:
  PotentialCompass(const Course& course, const BotWeights& weights);

  float cost_to_go(const Position& from) override;

 private:
  float steepness_;
  float turning_;
  std::vector<PotentialField> fields_;
  std::vector<float> later_legs_;  // by checkpoints taken
};

}  // namespace rally
