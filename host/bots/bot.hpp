// A player that is a program. It sees what a person in its seat would see, and never a clock.
#pragma once

#include <memory>
#include <string_view>

#include "host/board/board.hpp"
#include "host/forecast/choices.hpp"

namespace rally {

class Course;
struct BotWeights;
struct Reasoning;

class Bot {
 public:
  virtual ~Bot() = default;

  // For `robot`, which is about to enter at its archive.
  virtual Direction choose_facing(const Robot& robot, Random& random) = 0;

  // Asked only if it may.
  virtual bool recompiles(const SeatTurn& /*turn*/, Random& /*random*/) { return false; }

  virtual Choices choose(const SeatTurn& turn, Random& random) = 0;

  // Of its latest choice.
  [[nodiscard]] virtual Reasoning explain() const = 0;
};

inline constexpr std::array<std::string_view, 4> bot_names{"planner", "random", "greedy",
                                                           "potential"};

// `name` is one of `bot_names`. Bots share what they have worked out about the board. Without
// `weights` it has the usual ones.
std::unique_ptr<Bot> make_bot(std::string_view name, const std::shared_ptr<Course>& course,
                              const BotWeights* weights = nullptr);

}  // namespace rally
