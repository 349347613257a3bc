// What keeps a motor's step from moving the robot: play in the gear, dirt under the tyre, and the
// edge of a higher tile.
#pragma once

#include <optional>

#include "twin/world/floor_flaws.hpp"
#include "twin/world/wheels.hpp"

namespace rally {

class Traction {
 public:
  // None if the condition has none of these, which spares every step the work.
  static std::optional<Traction> of(const Condition& condition, const FloorFlaws& floor);

  // Rolls `wheels` by what is left of the steps, each -1, 0 or 1.
  void roll(int left, int right, Wheels& wheels);

  // A robot that was carried has climbed nothing.
  void lift();

 private:
  struct Tyre {
    double play_steps = 0;  // where the motor is in the gear's play, from its middle
    double climb_mm = 0;    // travel that an edge has yet to take
    std::optional<TilePoint> tile;
  };

  Traction(const Condition& condition, const FloorFlaws& floor);

  // The share of the step that moves the wheel over the floor.
  double grip(Tyre& tyre, int direction, FloorSpot spot) const;
  void meet_seam(Tyre& tyre, FloorSpot spot) const;

  FloorFlaws floor_;
  double half_play_steps_;
  double grip_on_dirt_;
  Tyre left_;
  Tyre right_;
};

}  // namespace rally
