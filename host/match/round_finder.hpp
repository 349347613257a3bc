// Finds the start of each round in the public news, so that anyone's recording can be played on.
#pragma once

#include <vector>

#include "host/match/keyframe.hpp"

namespace rally {

class RoundFinder {
 public:
  // Call it after every packet, once `state` has taken that in.
  void notice(const Packet& packet, const BoardState& state);

  // Those that were seen to begin, in order. They lack the seed, the round limit and the cards on
  // flywheels, and every bot is a planner.
  [[nodiscard]] const std::vector<Keyframe>& rounds() const { return rounds_; }

 private:
  void add_round(const BoardState& state);

  std::vector<Keyframe> rounds_;
  std::optional<Robots> robots_;  // but for powering down and entering; none if that is not known
  Programs programs_{};           // of the round that has just been played out
};

}  // namespace rally
