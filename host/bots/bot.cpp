#include "host/bots/bot.hpp"

#include "host/bots/planner_bot.hpp"
#include "host/bots/random_bot.hpp"

namespace rally {

std::unique_ptr<Bot> make_bot(std::string_view name, const std::shared_ptr<Course>& course,
                              const BotWeights* /*weights*/) {
  if (name == "random") {
    return std::make_unique<RandomBot>();
  }
  return std::make_unique<PlannerBot>(course);
}

}  // namespace rally
