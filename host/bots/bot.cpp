#include "host/bots/bot.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "host/bots/planner_bot.hpp"
#include "host/bots/random_bot.hpp"

namespace rally {

void check_seats(const std::vector<std::string>& names) {
  if (names.empty() || names.size() > max_robots) {
    throw std::invalid_argument(
        fmt::format("a match has 1 to {} seats, not {}", max_robots, names.size()));
  }
  for (const std::string& name : names) {
    if (name != "planner" && name != "random") {
      throw std::invalid_argument(
          fmt::format("a seat can be played by 'planner' or 'random', not by '{}'", name));
    }
  }
}

std::vector<std::unique_ptr<Bot>> make_bots(const std::vector<std::string>& names,
                                            const Board& board) {
  check_seats(names);
  const auto course = std::make_shared<Course>(board);
  std::vector<std::unique_ptr<Bot>> bots;
  for (const std::string& name : names) {
    if (name == "planner") {
      bots.push_back(std::make_unique<PlannerBot>(course));
    } else {
      bots.push_back(std::make_unique<RandomBot>());
    }
  }
  return bots;
}

}  // namespace rally
