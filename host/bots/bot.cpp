#include "host/bots/bot.hpp"

#include "host/bots/potential_field.hpp"
#include "host/bots/random_bot.hpp"
#include "host/bots/tactical_bot.hpp"

namespace rally {

std::unique_ptr<Bot> make_bot(std::string_view name, const std::shared_ptr<Course>& course,
                              const BotWeights* weights) {
  if (name == "random") {
    return std::make_unique<RandomBot>();
  }
  const BotWeights own = weights != nullptr ? *weights : BotWeights{};
  BotRecipe recipe{
      .name = std::string(name),
      .compass = course,
      .tactics = {&tactic::head_for_checkpoint(), &tactic::avoid_harm(), &tactic::seek_repair(),
                  &tactic::power_down(), &tactic::use_options()}};
  if (name == "planner") {
    recipe.sight = BotRecipe::Sight::whole_round;
    recipe.tactics.push_back(&tactic::hinder_rival());
  } else if (name == "potential") {
    recipe.compass = std::make_shared<PotentialCompass>(*course, own);
  }
  return std::make_unique<TacticalBot>(std::move(recipe), course, own);
}

}  // namespace rally
