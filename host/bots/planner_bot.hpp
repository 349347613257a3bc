// Tries every distinct program of its hand as if it were alone on the board, and plays the one
// that leaves it nearest to winning.
#pragma once

#include <memory>
#include <utility>

#include "host/bots/bot.hpp"
#include "host/bots/course.hpp"

namespace rally {

class PlannerBot final : public Bot {
 public:
  explicit PlannerBot(std::shared_ptr<Course> course) : course_(std::move(course)) {}

  Direction choose_facing(const Robot& robot, Random& random) override;
  Program choose_program(const BotTurn& turn, Random& random) override;

 private:
  std::shared_ptr<Course> course_;
};

}  // namespace rally
