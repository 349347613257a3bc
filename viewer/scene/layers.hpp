// The parts of the picture that a user can switch on and off.
#pragma once

#include <memory>

namespace rally {

struct StrategyMarks;

enum class HeatMap { none, visits, damage, correction };

struct Layers {
  bool trails = true;
  bool paths_ahead = true;
  bool leds = true;
  bool estimated_poses = false;  // beside the true ones, where a twin gives those
  bool minimap = true;           // while part of the board is out of sight
  HeatMap heat = HeatMap::none;
  bool potential = false;
  std::shared_ptr<const StrategyMarks>
      strategy;  // what that and the Strategy tab show; may be null

  friend bool operator==(const Layers&, const Layers&) = default;
};

}  // namespace rally
