// Tries every distinct program of its hand as if it were alone on the board, and plays the one
// that leaves it nearest to winning. It powers down when it is badly hurt, and takes option cards
// when it is not.
#pragma once

#include <memory>
#include <utility>

#include "host/bots/bot.hpp"
#include "host/bots/course.hpp"
#include "host/bots/reasoning.hpp"

namespace rally {

class PlannerBot final : public Bot {
 public:
  explicit PlannerBot(std::shared_ptr<Course> course) : course_(std::move(course)) {}

  Direction choose_facing(const Robot& robot, Random& random) override;
  Choices choose(const SeatTurn& turn, Random& random) override;
  [[nodiscard]] Reasoning explain() const override { return {.player = "planner"}; }

 private:
  std::shared_ptr<Course> course_;
};

}  // namespace rally
