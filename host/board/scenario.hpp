// A scenario is a board, robots on it and one register to play, with the result to expect.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "firmware/rules/cards.hpp"
#include "firmware/rules/robot.hpp"
#include "host/board/board.hpp"

namespace rally {

struct ScenarioRobot {
  Point at;
  Direction facing = Direction::north;
  int damage = 0;
  Options options;
  Action action = Action::none;
  int priority = 0;
  Twist twist = Twist::none;
  Action partner = Action::none;
  bool down = false;
};

// Only what is given is compared, and of a destroyed robot only that.
struct Expectation {
  std::optional<Point> at;
  std::optional<Direction> facing;
  std::optional<int> damage;
  bool destroyed = false;
};

struct Scenario {
  std::string name;
  Board board;
  int register_number = 1;
  bool robot_lasers = true;
  std::vector<ScenarioRobot> robots;
  std::vector<Expectation> expect;  // empty, or one for each robot
};

// Throws std::invalid_argument for bad input, like `load_board`.
std::vector<Scenario> load_scenarios(const std::filesystem::path& file);

}  // namespace rally
