// The option cards that act on the deck, and what a player may choose, through the game master.
#include <set>

#include "tests/twin/rules/at_the_table.hpp"

namespace rally {
namespace {

using DeckOption = AtTheTable;
using enum Option;

bool has(const std::vector<Card>& hand, Card card) {
  return std::ranges::count(hand, card) > 0;
}

TEST_F(DeckOption, ExtraMemoryDealsOneMoreCardEveryRound) {
  sit(2, giving({extra_memory}));
  for (int played = 0; played < 2; ++played) {
    EXPECT_EQ(turn(0).hand.size(), 10U);
    EXPECT_EQ(turn(1).hand.size(), 9U);
    confirm_any(0);
    confirm_any(1);
  }
  sit(1, giving({extra_memory}, 9));
  EXPECT_EQ(turn().hand.size(), 1U);
  EXPECT_EQ(robot().locked, every_register) << "it frees no register";
}

TEST_F(DeckOption, RecompileRedrawsTheHandOnceARoundForOneDamage) {
  sit(1, giving({recompile}));
  for (int played = 0; played < 2; ++played) {
    const std::vector<Card> first = turn().hand;
    act(0, seat_action::Draft{round(), any_program()});
    act(0, seat_action::Recompile{round()});
    EXPECT_NE(turn().hand, first);
    EXPECT_EQ(turn().hand.size(), first.size());
    EXPECT_EQ(view().draft.program, Program{});
    EXPECT_FALSE(may_recompile(turn()));
    act(0, seat_action::Recompile{round()});
    confirm_any();
    EXPECT_EQ(robot().damage, played + 1);
  }
  confirm_any();
  EXPECT_EQ(robot().damage, 2);
}

TEST_F(DeckOption, RecompileNeedsTheCardAndTakesNobodyElsesCards) {
  sit(max_robots, giving({recompile}));
  const std::vector<Card> other = turn(1).hand;
  act(1, seat_action::Recompile{round()});
  EXPECT_EQ(turn(1).hand, other);
  act(0, seat_action::Recompile{round()});
  std::set<int> ranks;
  for (const Seat seat : all_seats) {
    for (const Card card : turn(seat).hand) {
      ranks.insert(card.rank);
    }
  }
  EXPECT_EQ(ranks.size(), 72U);
}

TEST_F(DeckOption, RecompileAtFourDamageLocksTheNewFifthCard) {
  sit(1, giving({recompile}, 4));
  act(0, seat_action::Recompile{round()});
  const Choices choices = any_program();
  confirm(choices);
  EXPECT_EQ(turn().locked[4], choices.program[4].card);
}

TEST_F(DeckOption, FlywheelKeepsOneUnusedCardForTheNextRound) {
  bots = max_robots - 1;
  sit(1, giving({flywheel}));
  Choices choices = any_program();
  choices.kept = choices.program[0].card;
  EXPECT_NE(fault_in(choices, turn()), "") << "that one is used";
  choices.kept = turn().hand.back();
  confirm(choices);
  EXPECT_EQ(turn().hand.size(), 10U);
  for (const Seat seat : all_seats) {
    EXPECT_EQ(has(match->deal.hands[seat], choices.kept), seat == 0);
  }
  confirm_any();
  EXPECT_EQ(turn().hand.size(), 9U);
}

TEST_F(DeckOption, FlywheelLosesItsCardWithTheOptionCard) {
  crush(0, every_register);
  sit(1, giving({flywheel}));
  Choices choices = any_program();
  choices.kept = turn().hand.back();
  confirm(choices);
  EXPECT_EQ(turn().hand.size(), 7U);
  choices = any_program();
  choices.kept = turn().hand.back();
  EXPECT_NE(fault_in(choices, turn()), "");
}

TEST_F(DeckOption, ScramblerReplacesTheNextCardFromTheDeck) {
  // Seat 0 can shoot only in register 2, when the door is open. Neither has a card that turns it.
  dock(0).edge(Direction::east) = {.door = Registers{0b10}};
  dock(1).edge(Direction::west) = {};
  dock(0).floor = Floor::oil;
  int tried = 0;
  for (settings.seed = 1; settings.seed < 40 && tried < 3; ++settings.seed) {
    sit(2, giving({scrambler}));
    Choices shooter = any_program(0);
    std::vector<Card> steps = turn().hand;
    std::erase_if(steps, [](Card card) { return distance_of(card.action()) != 1; });
    if (steps.size() < 2) {
      continue;
    }
    ++tried;
    Random random(1, Concern::test);
    shooter.program = {Instruction{steps[0]}, {steps[1]}};
    shooter.facing = Direction::east;
    confirm(filled_at_random(shooter, turn(), random));
    const Choices target = any_program(1);
    reveal(1, seat_action::Confirm{round(), target});
    const Programs before = match->state.programs;
    while (progress().registers_done < 2 && match->step()) {
    }
    Programs after = match->state.programs;
    const Card drawn = std::exchange(after[1][2], before[1][2]).card;
    EXPECT_EQ(after, before);
    for (const Seat seat : first_seats(2)) {
      EXPECT_EQ(std::ranges::count(before[seat], Instruction{drawn}), 0);
    }
    std::optional<Action> played;
    while (progress().registers_done < 3) {
      const MasterRequest request = match->step().value();
      if (const auto* order = std::get_if<Order>(&request); order != nullptr && order->seat == 1) {
        played = order->action;
      }
    }
    EXPECT_EQ(played, drawn.action());
  }
  EXPECT_EQ(tried, 3);
}

TEST_F(DeckOption, CircuitBreakerLeavesItsRobotWithoutCardsUnannounced) {
  burn(0, Registers{0b111});
  sit(1, giving({circuit_breaker}));
  confirm_any();
  EXPECT_TRUE(robot().down);
  EXPECT_TRUE(turn().hand.empty());
}

TEST_F(DeckOption, RamAndCircuitBreakerCannotBeSwitchedOff) {
  for (const Option option : {ram, circuit_breaker, gyro}) {
    sit(1, giving({option}));
    Choices choices = any_program();
    choices.options.cards[0].on = false;
    act(0, seat_action::Confirm{1, choices});
    EXPECT_EQ(round(), option == gyro ? 2 : 1);
    EXPECT_EQ(robot().options.works(option), option != gyro);
  }
}

TEST_F(DeckOption, OnlyOneCardFiresInsteadOfTheLaser) {
  sit(1, giving({scrambler, tractor_beam}));
  Choices choices = any_program();
  EXPECT_NE(fault_in(choices, turn()), "");
  choices.options.set_switch(tractor_beam, true);
  confirm(choices);
  EXPECT_EQ(robot().options.weapon(), tractor_beam);
}

TEST_F(DeckOption, APlayerCannotChooseCardsThatTheRobotDoesNotHold) {
  sit(1, giving({gyro}));
  Choices choices = any_program();
  choices.options.add({brakes});
  act(0, seat_action::Confirm{1, choices});
  EXPECT_EQ(round(), 1);
}

TEST(Twists, NeedTheirOptionCardAndTheRightCards) {
  const Card move1{50};
  const Card move3{80};
  const Card left{7};
  SeatTurn turn{.hand = {move3, move1, Card{43}, left, Card{1}}};
  turn.robots[0].options = holding({brakes, crab_legs});
  const auto allowed = [&turn](Instruction first, Instruction second = {}) {
    Choices choices = first_choices(turn);
    choices.program = {first, second};
    return fault_in_draft(choices, turn).empty();
  };
  EXPECT_TRUE(allowed({move1, Twist::brakes}));
  EXPECT_TRUE(allowed({move1, Twist::crab_legs, left}));
  EXPECT_FALSE(allowed({move3, Twist::brakes}));
  EXPECT_FALSE(allowed({move3, Twist::fourth_gear}));
  EXPECT_FALSE(allowed({move1, Twist::crab_legs}));
  EXPECT_FALSE(allowed({move1, Twist::crab_legs, Card{1}}));
  EXPECT_FALSE(allowed({move1, Twist::crab_legs, Card{9}}));
  EXPECT_FALSE(allowed({move1, Twist::none, left}));
  EXPECT_FALSE(allowed({move1, Twist::crab_legs, left}, {left}));
}

}  // namespace
}  // namespace rally
