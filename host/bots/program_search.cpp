#include "host/bots/program_search.hpp"

#include <algorithm>
#include <limits>

namespace rally {
namespace {

// Ways to one end meet the rivals differently, but other ends must have room too.
constexpr int ways_to_one_end = 3;

// The cards that are left while a program is put together.
class CardsLeft {
 public:
  explicit CardsLeft(const SeatTurn& turn)
      : turn_(turn),
        spare_(static_cast<int>(std::ssize(turn.hand) - std::ranges::count(turn.locked, Card{}))) {
    for (const Card card : turn.hand) {
      ++count_of(card.action());
    }
    for (std::size_t number = 1; number < all_moves.size(); ++number) {
      const Play& play = all_moves[number];
      if (count_of(play.action) > 0 &&
          (play.twist == Twist::none || turn.robot().options.holds(option_for(play.twist)))) {
        moves_.add(static_cast<MoveKind>(number));
      }
    }
  }

  // Calls `use` with each move that may lie in `slot`, while its cards are out of the hand.
  void with_each_move(int slot, const auto& use) {  // NOLINT(misc-no-recursion): five deep
    if (turn_.robot().down || turn_.locked[slot] != Card{}) {
      use(plain_move(turn_.locked[slot].action()));
      return;
    }
    for (const MoveKind move : moves_) {
      const Play& play = play_of(move);
      const bool at_hand =
          count_of(play.action) > 0 &&
          (play.partner == Action::none || (spare_ > 0 && count_of(play.partner) > 0));
      if (at_hand && (slot > 0 || !turn_.must_move_first || distance_of(play.action) > 0)) {
        take(move, 1);
        use(move);
        take(move, -1);
      }
    }
  }

  void take(MoveKind move, int times) {
    const Play& play = play_of(move);
    count_of(play.action) -= times;
    count_of(play.partner) -= times;
    spare_ -= play.partner != Action::none ? times : 0;
  }

 private:
  int& count_of(Action action) { return counts_[static_cast<std::size_t>(action)]; }

  const SeatTurn& turn_;
  int spare_;  // beyond one for each free register
  std::array<int, all_actions.size() + 1> counts_{};
  ShortList<MoveKind, all_moves.size()> moves_;
};

class ProgramSearch {
 public:
  ProgramSearch(const Temperament& temperament, const SeatTurn& turn, std::size_t count)
      : temperament_(temperament), cards_(turn), count_(count) {
    Prospect start = Prospect::of(turn.robot());
    for (const Direction facing : all_directions) {
      if (turn.may_face || facing == turn.robot().facing) {
        start.position.facing = facing;
        plan_.facing = facing;
        go_on(start);
      }
    }
  }

  std::vector<BotPlan> best;

 private:
  void go_on(const Prospect& from) {  // NOLINT(misc-no-recursion): five deep
    const Outlook& outlook = temperament_.outlook;
    const int slot = from.registers;
    if (slot == registers_per_round || outlook.ends(from)) {
      offer(from);
      return;
    }
    cards_.with_each_move(slot, [&](MoveKind move) {  // NOLINT(misc-no-recursion)
      Prospect next = from;
      next.follow(outlook.course.play(from.position, move, slot + 1));
      plan_.moves[slot] = move;
      go_on(next);
    });
    plan_.moves[slot] = {};
  }

  void offer(const Prospect& prospect) {
    const float cost = temperament_.cost(prospect);
    if ((best.size() == count_ && cost >= best.back().cost) ||
        std::ranges::count(best, prospect, &BotPlan::prospect) >= ways_to_one_end) {
      return;
    }
    plan_.prospect = prospect;
    plan_.cost = cost;
    best.insert(std::ranges::upper_bound(best, cost, {}, &BotPlan::cost), plan_);
    best.resize(std::min(best.size(), count_));
  }

  const Temperament& temperament_;
  CardsLeft cards_;
  std::size_t count_;
  BotPlan plan_;
};

// Any card will do for no action.
Card draw_from(std::vector<Card>& hand, Action action) {
  const auto found = std::ranges::find_if(
      hand, [action](Card card) { return action == Action::none || card.action() == action; });
  const Card card = *found;
  hand.erase(found);
  return card;
}

}  // namespace

BotPlan plan_card_by_card(const Temperament& temperament, const SeatTurn& turn) {
  const Outlook& outlook = temperament.outlook;
  CardsLeft cards(turn);
  BotPlan plan{.facing = turn.robot().facing, .prospect = Prospect::of(turn.robot())};
  for (int slot = 0; slot < registers_per_round && !outlook.ends(plan.prospect); ++slot) {
    const Prospect from = plan.prospect;
    plan.cost = std::numeric_limits<float>::infinity();
    cards.with_each_move(slot, [&](MoveKind move) {
      Prospect next = from;
      next.follow(outlook.course.play(from.position, move, slot + 1));
      if (const float cost = temperament.cost(next); cost < plan.cost) {
        plan.moves[slot] = move;
        plan.prospect = next;
        plan.cost = cost;
      }
    });
    cards.take(plan.moves[slot], turn.locked[slot] == Card{} ? 1 : 0);
  }
  return plan;
}

std::vector<BotPlan> plan_whole_programs(const Temperament& temperament, const SeatTurn& turn,
                                         std::size_t count) {
  return ProgramSearch(temperament, turn, count).best;
}

Choices choices_for(const BotPlan& plan, const SeatTurn& turn) {
  Choices choices = first_choices(turn);
  choices.facing = plan.facing;
  for (HeldOption& card : choices.options) {
    card.on = card.option != Option::gyro && !replaces_laser(card.option);
  }
  std::vector<Card> hand = turn.hand;
  for (int slot = 0; slot < registers_per_round && !turn.robot().down; ++slot) {
    if (turn.locked[slot] == Card{}) {
      const Play& play = play_of(plan.moves[slot]);
      choices.program[slot] = {draw_from(hand, play.action), play.twist,
                               needs_partner(play.twist) ? draw_from(hand, play.partner) : Card{}};
    }
  }
  return choices;
}

}  // namespace rally
