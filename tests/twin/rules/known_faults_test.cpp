// Faults that have been reported against other Robo Rally programs.
#include "tests/twin/rules/at_the_table.hpp"

namespace rally {
namespace {

using KnownBoardFault = OnTheBoard;
using KnownMatchFault = AtTheTable;

TEST_F(KnownBoardFault, ABeltMoveIsNotUndoneWhenTheRobotIsShot) {
  field(2, 1) = {Floor::belt, east};
  field(3, 1) = {Floor::belt, north};
  field(3, 5).edge(north).beams = 1;
  start({robot_at({2, 1}, south), robot_at({7, 1}, west)});
  play();
  EXPECT_EQ(damage(), 2);
  EXPECT_EQ(robot().at, Point(3, 1));
  EXPECT_EQ(robot().facing, east);
}

TEST_F(KnownBoardFault, OneDeathCostsOneLife) {
  // Shot from three sides and then blasted at a pit, over a flamer, for five registers.
  field(3, 1) = {.floor = Floor::flamer, .active = every_register};
  field(3, 1).edge(south).beams = 3;
  field(4, 1).floor = Floor::pit;
  start({robot_at({3, 1}, south, {Option::gyro, Option::ram}, 9),
         robot_at({1, 1}, east, {Option::turbo_blaster}), robot_at({3, 4}, south)});
  for (int number = 1; number <= registers_per_round; ++number) {
    play({Play{Action::uturn, 10}}, number);
  }
  next_round();
  EXPECT_EQ(robot().lives, 2);
  EXPECT_EQ(robot().options.count, 1);
}

TEST_F(KnownBoardFault, ADeadRobotNeitherFiresNorBlocksNorDrives) {
  field(3, 1) = {.floor = Floor::crusher, .active = Registers{0b1}};
  start({robot_at({3, 1}, east, {Option::rear_laser}), robot_at({1, 1}, east),
         robot_at({7, 1}, north)});
  play({}, 1);
  play({Play{Action::move3, 800}, Play{Action::move3, 790}}, 2);
  EXPECT_EQ(robot(0).at, Point(3, 1));
  EXPECT_EQ(robot(1).at, Point(4, 1));
  EXPECT_EQ(damage(1), 0);
  EXPECT_EQ(damage(2), 2) << "from seat 1 alone";
}

TEST_F(KnownMatchFault, DealingGoesOnWhenRegistersLockDuringPowerDown) {
  burn(0, Registers{0b1111});
  dock(0).edge(Direction::west).beams = 1;
  sit(1);
  confirm_with({.power_down = true});
  ASSERT_TRUE(robot().down);
  confirm_with({});
  EXPECT_EQ(robot().damage, 9);
  EXPECT_TRUE(turn().hand.empty());
  EXPECT_EQ(std::ranges::count(turn().locked, Card{}), 0) << "each has a card from the deck";
  confirm_any();
  EXPECT_EQ(round(), 4);
}

TEST_F(KnownMatchFault, NoLockSurvivesAPowerDown) {
  sit(1, giving({}, 8));
  confirm_with({.power_down = true});
  EXPECT_FALSE(robot().locked.any());
  reveal(0, seat_action::Confirm{2, view().draft});
  EXPECT_EQ(match->state.programs[0], Program{});
  match->run();
  EXPECT_EQ(turn().locked, LockedCards{});
  EXPECT_EQ(turn().hand.size(), 9U);
}

TEST_F(KnownMatchFault, ARobotWithNoLivesDoesNotReturn) {
  crush(0, every_register);
  sit(2, giving({Option::superior_archive, Option::gyro}, 0, 1));
  confirm_with({.power_down = true});
  for (int played = 1; played <= 3; ++played) {
    confirm_any(1);
    EXPECT_EQ(round(), played + 1);
    EXPECT_EQ(robot().presence, Presence::out);
    EXPECT_EQ(robot().lives, 0);
    EXPECT_EQ(robot().options.count, 0);
    EXPECT_FALSE(view().turn);
  }
}

TEST_F(KnownMatchFault, QuickClicksPutNoCardInTwoRegisters) {
  sit(2);
  const Choices good = any_program();
  Choices doubled = good;
  doubled.program[1] = doubled.program[0];
  act(0, seat_action::Draft{1, doubled});
  act(0, seat_action::Confirm{1, doubled});
  EXPECT_EQ(view().draft.program, Program{});
  EXPECT_FALSE(view().confirmed);
  confirm(good);
  Choices swapped = good;
  std::swap(swapped.program[0], swapped.program[1]);
  act(0, seat_action::Draft{1, swapped});
  act(0, seat_action::Confirm{1, swapped});
  reveal(1, seat_action::Confirm{1, any_program(1)});
  EXPECT_EQ(match->state.programs[0], good.program);
  match->run();
  act(0, seat_action::Confirm{1, any_program()});
  EXPECT_FALSE(view().confirmed) << "a click from the last round";
}

}  // namespace
}  // namespace rally
