#include "host/bots/planner_bot.hpp"

#include <algorithm>
#include <limits>

namespace rally {
namespace {

// All in registers of driving.
constexpr float checkpoint_worth = 1'000;
constexpr float life_worth = 2'500;
constexpr float winning_worth = 100'000;

// From here on registers lock, and a round without cards costs less than driving on.
constexpr int crippling_damage = 5;

// Damage costs cards, and from the fifth point on it locks registers.
float harm_of(int damage) {
  return static_cast<float>(damage * (damage + 2)) / 5;
}

class ProgramSearch {
 public:
  ProgramSearch(Course& course, const SeatTurn& turn) : course_(course), turn_(turn) {
    for (const Card card : turn.hand) {
      ++in_hand(card.action());
    }
    const Robot& robot = turn.robot();
    try_register(0, {robot.at, robot.facing, robot.checkpoints}, robot.damage);
  }

  // No action in the registers that come after it has won or is destroyed.
  [[nodiscard]] const std::array<Action, registers_per_round>& best() const { return best_; }

 private:
  int& in_hand(Action action) { return in_hand_[static_cast<std::size_t>(action)]; }

  void try_register(int slot, const Position& from, int damage) {
    if (slot == registers_per_round) {
      const int left = std::max(0, damage - course_.repairs_on(from.at));
      offer(slot, from, course_.cost_to_go(from) + harm_of(left));
      return;
    }
    if (const Card locked = turn_.locked[slot]; locked != Card{}) {
      try_action(slot, locked.action(), from, damage);
      return;
    }
    for (const Action action : all_actions) {
      const bool allowed = slot > 0 || !turn_.must_move_first || distance_of(action) > 0;
      if (allowed && in_hand(action) > 0) {
        --in_hand(action);
        try_action(slot, action, from, damage);
        ++in_hand(action);
      }
    }
  }

  void try_action(int slot, Action action, const Position& from, int damage) {
    actions_[slot] = action;
    const Passage passage = course_.play(from, action, slot + 1);
    if (course_.finished(passage.to)) {
      offer(slot + 1, passage.to, static_cast<float>(slot) - winning_worth);
    } else if (passage.destroyed || damage + passage.damage >= fatal_damage) {
      offer(slot + 1, passage.to, life_worth);
    } else {
      try_register(slot + 1, passage.to, damage + passage.damage);
    }
  }

  void offer(int slots, const Position& end, float cost) {
    cost -= checkpoint_worth * static_cast<float>(end.checkpoints);
    if (cost < best_cost_) {
      best_cost_ = cost;
      best_ = {};
      std::copy_n(actions_.begin(), slots, best_.begin());
    }
  }

  Course& course_;
  const SeatTurn& turn_;
  std::array<int, all_actions.size() + 1> in_hand_{};
  std::array<Action, registers_per_round> actions_{};
  std::array<Action, registers_per_round> best_{};
  float best_cost_ = std::numeric_limits<float>::max();
};

}  // namespace

Direction PlannerBot::choose_facing(const Robot& robot, Random& /*random*/) {
  const auto cost = [&](Direction facing) {
    return course_->cost_to_go({robot.archive, facing, robot.checkpoints});
  };
  return *std::min_element(all_directions.begin(), all_directions.end(),
                           [&cost](Direction a, Direction b) { return cost(a) < cost(b); });
}

Choices PlannerBot::choose(const SeatTurn& turn, Random& /*random*/) {
  const Robot& robot = turn.robot();
  Choices choices = first_choices(turn);
  choices.wishes.power_down = robot.damage >= crippling_damage;
  choices.wishes.option_card = robot.damage == 0;
  for (HeldOption& card : choices.options) {
    card.trade = Trade::to_survive;
    // The search knows a robot that belts and gears turn.
    card.on = card.on && card.option != Option::gyro;
  }
  if (robot.down) {
    return choices;
  }
  const auto actions = ProgramSearch(*course_, turn).best();
  std::vector<Card> hand = turn.hand;
  for (int slot = 0; slot < registers_per_round; ++slot) {
    if (turn.locked[slot] == Card{}) {
      const auto pick = std::find_if(hand.begin(), hand.end(), [&](Card card) {
        return actions[slot] == Action::none || card.action() == actions[slot];
      });
      choices.program[slot] = {*pick};
      hand.erase(pick);
    }
  }
  return choices;
}

}  // namespace rally
