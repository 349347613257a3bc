#include "host/bots/tactical_bot.hpp"

#include <algorithm>
#include <limits>

#include "host/bots/reasoning.hpp"

namespace rally {
namespace {

// A tactic that saves less has not decided anything worth telling.
constexpr float notable_saving = 0.25F;

// Among rivals a program is seldom much better than alone, so one that is far behind is not tried.
// Whoever asks for more candidates wants the net cast wider.
constexpr float margin_per_candidate = 0.1875F;

BotWeights with_sight(BotWeights weights, BotRecipe::Sight sight) {
  if (sight == BotRecipe::Sight::next_card) {
    weights.guesses = 0;
  }
  return weights;
}

}  // namespace

TacticalBot::TacticalBot(BotRecipe recipe, std::shared_ptr<Course> course,
                         const BotWeights& weights)
    : recipe_(std::move(recipe)),
      course_(std::move(course)),
      temperament_{{*course_, *recipe_.compass, with_sight(weights, recipe_.sight)},
                   recipe_.tactics},
      forecast_(course_->board()) {}

Direction TacticalBot::choose_facing(const Robot& robot, Random& /*random*/) {
  return best_facing(*recipe_.compass, robot.archive, robot.checkpoints);
}

std::vector<BotPlan> TacticalBot::plans(const Temperament& temperament, const SeatTurn& turn,
                                        std::size_t count) const {
  if (recipe_.sight == BotRecipe::Sight::next_card) {
    return {plan_card_by_card(temperament, turn)};
  }
  return plan_whole_programs(temperament, turn, count);
}

bool TacticalBot::recompiles(const SeatTurn& turn, Random& /*random*/) {
  const float gain =
      temperament_.cost(Prospect::of(turn.robot())) - plans(temperament_, turn, 1).front().cost;
  return gain < temperament_.outlook.weights.new_hand;
}

float TacticalBot::mean_cost(const Tactic& tactic, const std::vector<Prospect>& prospects) const {
  float sum = 0;
  for (const Prospect& prospect : prospects) {
    sum += tactic.cost(temperament_.outlook, prospect);
  }
  return sum / static_cast<float>(prospects.size());
}

TacticalBot::Candidate TacticalBot::weighed(const BotPlan& plan, const Choices& choices,
                                            Rehearsal& rehearsal) const {
  Candidate candidate{plan, choices, rehearsal.prospects_of(choices)};
  candidate.prospects.insert(candidate.prospects.begin(), plan.prospect);
  for (const Tactic* tactic : temperament_.tactics) {
    candidate.cost += mean_cost(*tactic, candidate.prospects);
  }
  return candidate;
}

Choices TacticalBot::choose(const SeatTurn& turn, Random& /*random*/) {
  turn_ = turn;
  Rehearsal rehearsal(temperament_, turn, forecast_);
  chosen_.cost = std::numeric_limits<float>::infinity();
  const auto consider = [&](const BotPlan& plan, const Choices& choices) {
    if (Candidate candidate = weighed(plan, choices, rehearsal); candidate.cost < chosen_.cost) {
      chosen_ = std::move(candidate);
    }
  };
  const float candidates = temperament_.outlook.weights.candidates;
  for (const BotPlan& plan : plans(temperament_, turn, static_cast<std::size_t>(candidates))) {
    if (plan.cost < chosen_.cost + margin_per_candidate * candidates) {
      consider(plan, choices_for(plan, turn));
    }
  }
  for (const HeldOption card : turn.robot().options) {
    if (replaces_laser(card.option)) {
      Choices armed = chosen_.choices;
      armed.options.set_switch(card.option, true);
      consider(chosen_.plan, armed);
    }
  }
  for (const Tactic* tactic : temperament_.tactics) {
    tactic->arrange(temperament_.outlook, chosen_.plan.prospect, turn, chosen_.choices);
  }
  return chosen_.choices;
}

// The one that gains most, against the program that the first tactic alone would play.
std::string_view TacticalBot::deciding_tactic() const {
  const Tactic* deciding = temperament_.tactics.front();
  const BotPlan plan = plans({temperament_.outlook, {deciding}}, turn_, 1).front();
  Forecast forecast(course_->board());
  Rehearsal rehearsal(temperament_, turn_, forecast);
  const Candidate plain = weighed(plan, choices_for(plan, turn_), rehearsal);
  float greatest = notable_saving;
  for (const Tactic* tactic : temperament_.tactics) {
    const float saving =
        mean_cost(*tactic, plain.prospects) - mean_cost(*tactic, chosen_.prospects);
    if (saving > greatest) {
      greatest = saving;
      deciding = tactic;
    }
  }
  return chosen_.choices.wishes.power_down ? tactic::power_down().name() : deciding->name();
}

Reasoning TacticalBot::explain() const {
  Reasoning reasoning{.player = recipe_.name, .note = std::string(deciding_tactic())};
  for (const Tactic* tactic : temperament_.tactics) {
    reasoning.measurements.push_back(
        {std::string(tactic->name()), mean_cost(*tactic, chosen_.prospects)});
  }
  Prospect prospect = Prospect::of(turn_.robot());
  prospect.position.facing = chosen_.plan.facing;
  reasoning.plan.push_back(prospect.position.at);
  for (int slot = 0; slot < chosen_.plan.prospect.registers; ++slot) {
    prospect.follow(course_->play(prospect.position, chosen_.plan.moves[slot], slot + 1));
    reasoning.plan.push_back(prospect.position.at);
  }
  for (const WeightInfo& weight : weight_table) {
    if (weight.counts_for(recipe_.name)) {
      reasoning.weights.push_back({weight.name, temperament_.outlook.weights.*weight.value});
    }
  }
  return reasoning;
}

}  // namespace rally
