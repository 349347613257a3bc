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

// All that the rules know between two registers. Starting a match or a scenario loads one.
struct GameState {
  Robots robots{};
  bool robot_lasers = true;
};

}  // namespace rally
