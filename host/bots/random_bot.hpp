// Plays any legal program.
#pragma once

#include "host/bots/bot.hpp"

namespace rally {

class RandomBot final : public Bot {
 public:
  Direction choose_facing(const Robot& /*robot*/, Random& random) override {
    return all_directions[random.below(4)];
  }

  Program choose_program(const BotTurn& turn, Random& random) override {
    Program program = turn.locked;
    std::vector<Card> hand = turn.hand;
    bool must_move = turn.must_move_first;
    for (Card& slot : program) {
      while (slot == Card{}) {
        const auto pick = hand.begin() + random.below(static_cast<int>(hand.size()));
        if (!must_move || distance_of(pick->action()) > 0) {
          slot = *pick;
          hand.erase(pick);
        }
      }
      must_move = false;
    }
    return program;
  }
};

}  // namespace rally
