// Makes every choice at random, among those that the rules allow.
#pragma once

#include "host/bots/bot.hpp"
#include "host/bots/reasoning.hpp"

namespace rally {

class RandomBot final : public Bot {
 public:
  Direction choose_facing(const Robot& robot, Random& random) override;
  bool recompiles(const SeatTurn& turn, Random& random) override;
  Choices choose(const SeatTurn& turn, Random& random) override;
  [[nodiscard]] Reasoning explain() const override {
    return {.player = "random", .note = "Play by chance"};
  }
};

}  // namespace rally
