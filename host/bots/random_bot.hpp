// Makes every choice at random, among those that the rules allow.
#pragma once

#include "host/bots/bot.hpp"

namespace rally {

class RandomBot final : public Bot {
 public:
  Direction choose_facing(const Robot& robot, Random& random) override;
  bool recompiles(const SeatTurn& turn, Random& random) override;
  Choices choose(const SeatTurn& turn, Random& random) override;
};

}  // namespace rally
