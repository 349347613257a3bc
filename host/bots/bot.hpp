// A player that is a program. It sees what a person in its seat would see, and never a clock.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "firmware/rules/cards.hpp"
#include "firmware/rules/random.hpp"
#include "firmware/rules/robot.hpp"
#include "host/board/board.hpp"

namespace rally {

struct BotTurn {
  Seat seat = 0;
  Robots robots{};         // a robot that has yet to start stands as it will then
  std::vector<Card> hand;  // by falling priority
  Program locked{};        // no card in the registers that are free
  bool must_move_first = false;
};

class Bot {
 public:
  virtual ~Bot() = default;

  // For `robot`, which is about to enter at its archive.
  virtual Direction choose_facing(const Robot& robot, Random& random) = 0;

  virtual Program choose_program(const BotTurn& turn, Random& random) = 0;
};

// One bot for each name; they may share what they have worked out about `board`, which must
// outlive them. Throws std::invalid_argument for a name that is no bot's.
std::vector<std::unique_ptr<Bot>> make_bots(const std::vector<std::string>& names,
                                            const Board& board);

// Throws as `make_bots` would, and for too few or too many seats.
void check_seats(const std::vector<std::string>& names);

}  // namespace rally
