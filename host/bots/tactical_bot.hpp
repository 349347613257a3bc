// The bots that go by tactics. They differ in their compass, and in how far they look.
#pragma once

#include <memory>

#include "host/bots/bot.hpp"
#include "host/bots/program_search.hpp"
#include "host/bots/rehearsal.hpp"

namespace rally {

struct BotRecipe {
  enum class Sight : std::uint8_t { next_card, whole_round };

  std::string name;
  Sight sight = Sight::next_card;
  std::shared_ptr<Compass> compass;
  std::vector<const Tactic*> tactics;
};

class TacticalBot final : public Bot {
 public:
  TacticalBot(BotRecipe recipe, std::shared_ptr<Course> course, const BotWeights& weights);

  Direction choose_facing(const Robot& robot, Random& random) override;
  bool recompiles(const SeatTurn& turn, Random& random) override;
  Choices choose(const SeatTurn& turn, Random& random) override;
  [[nodiscard]] Reasoning explain() const override;

 private:
  // A program, and what may come of it: alone first, and then among the rivals.
  struct Candidate {
    BotPlan plan;
    Choices choices;
    std::vector<Prospect> prospects;
    float cost = 0;
  };

  [[nodiscard]] std::vector<BotPlan> plans(const Temperament& temperament, const SeatTurn& turn,
                                           std::size_t count) const;
  [[nodiscard]] Candidate weighed(const BotPlan& plan, const Choices& choices,
                                  Rehearsal& rehearsal) const;
  [[nodiscard]] float mean_cost(const Tactic& tactic, const std::vector<Prospect>& prospects) const;
  [[nodiscard]] std::string_view deciding_tactic() const;

  BotRecipe recipe_;
  std::shared_ptr<Course> course_;
  Temperament temperament_;
  Forecast forecast_;
  SeatTurn turn_;  // the latest
  Candidate chosen_;
};

}  // namespace rally
