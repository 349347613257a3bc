// What the game master can ask of the rules.
#pragma once

#include <cstdint>
#include <variant>

#include "firmware/rules/cards.hpp"
#include "firmware/rules/robot.hpp"
#include "firmware/rules/stage.hpp"

namespace rally {

// Plays one card.
struct Order {
  Seat seat = 0;
  Action action = Action::none;
  std::uint8_t register_number = 1;
  Twist twist = Twist::none;  // counts only if the robot still has the option card
  Action partner = Action::none;
};

// Runs one stage for all robots.
struct FactoryElement {
  Stage stage = Stage::cards;
  std::uint8_t register_number = 1;
};

// Brings a waiting robot on to its archive, or the nearest free field.
struct Enter {
  Seat seat = 0;
  Direction facing = Direction::north;
};

// What a player has chosen besides the program, once all have confirmed.
struct Prepare {
  Seat seat = 0;
  Direction facing = Direction::north;
  Options options;
  Wishes wishes;
  bool recompiled = false;
};

// Hands a robot on a double wrench the option card that it wished for, or the repairs if there is
// none left.
struct Grant {
  Seat seat = 0;
  std::optional<Option> option;
};

struct Variants {
  bool robot_lasers = true;
  bool stand = false;       // a checkpoint is taken only by standing on it as a register ends
  std::uint8_t course = 0;  // the checkpoint that wins a short course; 0 for the board's last

  [[nodiscard]] constexpr int checkpoints_to_win(int on_board) const {
    return course != 0 && course < on_board ? course : on_board;
  }

  friend constexpr bool operator==(Variants, Variants) = default;
};

// All that the rules know between two registers. Starting a match or a scenario loads one.
struct GameState {
  Robots robots{};
  Variants variants;
};

}  // namespace rally
