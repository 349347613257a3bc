// The option cards that change how a robot moves, and what it can stand.
#include "tests/twin/rules/on_the_board.hpp"

namespace rally {
namespace {

using GearOption = OnTheBoard;
using enum Option;

Plays twisted(Twist twist, Action partner = Action::none) {
  return {Play{action_for(twist), 500, twist, partner}};
}

TEST_F(GearOption, BrakesMakeAChosenMove1StandStill) {
  start({robot_at({1, 1}, east, {brakes}), robot_at({2, 1}, north)});
  play(twisted(Twist::brakes));
  EXPECT_EQ(robot().at, Point(1, 1));
  EXPECT_EQ(robot(1).at, Point(2, 1)) << "it pushes nobody";
  play({Play{Action::move1, 500}});
  EXPECT_EQ(robot().at, Point(2, 1)) << "this card was not chosen";
  start({robot_at({1, 1}, east)});
  play(twisted(Twist::brakes));
  EXPECT_EQ(robot().at, Point(2, 1)) << "the card was lost after programming";
}

TEST_F(GearOption, FourthGearMakesAChosenMove3GoFour) {
  field(0, 2).floor = Floor::oil;
  start({robot_at({0, 1}, east, {fourth_gear})});
  play(twisted(Twist::fourth_gear));
  EXPECT_EQ(robot().at, Point(4, 1));
  play({Play{Action::move3, 800}});
  EXPECT_EQ(robot().at, Point(7, 1));
  start({robot_at({0, 2}, east, {fourth_gear})});
  play(twisted(Twist::fourth_gear));
  EXPECT_EQ(robot().at, Point(3, 2)) << "one shorter from oil";
}

TEST_F(GearOption, ReverseGearMakesAChosenBack1GoTwo) {
  start({robot_at({5, 1}, east, {reverse_gear}), robot_at({3, 1}, north)});
  play(twisted(Twist::reverse_gear));
  EXPECT_EQ(robot().at, Point(3, 1));
  EXPECT_EQ(robot().facing, east);
  EXPECT_EQ(robot(1).at, Point(2, 1));
  play({Play{Action::back, 430}});
  EXPECT_EQ(robot().at, Point(2, 1));
}

TEST_F(GearOption, CrabLegsStepSidewaysAndKeepTheFacing) {
  field(2, 2).edge(south).wall = true;
  start({robot_at({2, 2}, east, {crab_legs}), robot_at({2, 3}, north)});
  play(twisted(Twist::crab_legs, Action::left));
  EXPECT_EQ(robot().at, Point(2, 3));
  EXPECT_EQ(robot(1).at, Point(2, 4));
  for (int step = 0; step < 2; ++step) {
    play(twisted(Twist::crab_legs, Action::right));
    EXPECT_EQ(robot().at, Point(2, 2)) << "the second step meets a wall";
    EXPECT_EQ(robot().facing, east);
  }
}

TEST_F(GearOption, DualProcessorDrivesOneFieldAndThenTurns) {
  field(2, 2).edge(north).wall = true;
  start({robot_at({1, 2}, east, {dual_processor})});
  play(twisted(Twist::dual_processor, Action::left));
  EXPECT_EQ(robot().at, Point(2, 2));
  EXPECT_EQ(robot().facing, north);
  play(twisted(Twist::dual_processor, Action::right));
  EXPECT_EQ(robot().at, Point(2, 2));
  EXPECT_EQ(robot().facing, east) << "a wall stops the move, but not the turn";
}

TEST_F(GearOption, TwoCardsInARegisterGoAtThePriorityOfTheMove) {
  for (const Twist twist : {Twist::crab_legs, Twist::dual_processor}) {
    const Direction facing = twist == Twist::crab_legs ? south : east;
    start({robot_at({3, 2}, north), robot_at({2, 2}, facing, {option_for(twist)})});
    Programs programs{};
    programs[0][0] = {Card{49}};
    programs[1][0] = {Card{50}, twist, Card{7}};
    play(plays_in(programs, 1, robots()));
    EXPECT_EQ(robot().at, Point(4, 3)) << "it is pushed aside before it drives";
  }
}

TEST_F(GearOption, MechanicalArmTakesTheNextCheckpointFromAnAdjacentField) {
  field(2, 2).checkpoint = 1;
  field(8, 5).checkpoint = 2;
  for (const Direction side : all_directions) {
    const Point at = Point(2, 2).towards(side);
    start({robot_at(at, north, {mechanical_arm}, 3), powered_down(robot_at({2, 2}, north))});
    play();
    end_round();
    EXPECT_EQ(robot().checkpoints, 1) << "a robot on it is no obstacle";
    EXPECT_EQ(damage(), 3);
    EXPECT_EQ(robot().archive, at);
  }
}

TEST_F(GearOption, MechanicalArmReachesNoFurther) {
  field(2, 2).checkpoint = 1;
  field(8, 5).checkpoint = 2;
  field(2, 2).edge(east).wall = true;
  field(1, 2).edge(east).wall = true;
  for (const Point at : {Point(3, 2), Point(1, 2), Point(3, 3), Point(2, 4), Point(8, 4)}) {
    start({robot_at(at, north, {mechanical_arm})});
    play();
    EXPECT_EQ(robot().checkpoints, 0);
  }
  start({robot_at({1, 3}, east, {mechanical_arm})});
  play({Play{Action::move2, 700}});
  EXPECT_EQ(robot().checkpoints, 0) << "not in passing";
}

TEST_F(GearOption, RamHurtsOnlyTheRobotItPushesAndOnceACard) {
  field(6, 1).edge(east).wall = true;
  start({robot_at({1, 1}, east, {ram}), robot_at({2, 1}, north), robot_at({3, 1}, north)},
        {.robot_lasers = false});
  play({Play{Action::move3, 800}});
  EXPECT_EQ(robot(2).at, Point(6, 1));
  EXPECT_EQ(damage(1), 1);
  play({Play{Action::move2, 700}});
  EXPECT_EQ(damage(1), 2) << "even if it cannot move";
  EXPECT_EQ(damage(0) + damage(2), 0);
}

TEST_F(GearOption, RamDoesNothingThroughAWallOrOnABelt) {
  field(1, 1) = {Floor::belt, east};
  field(2, 3).edge(west).wall = true;
  start({robot_at({1, 1}, east, {ram}), robot_at({2, 1}, north), robot_at({1, 3}, east, {ram}),
         robot_at({2, 3}, north)},
        {.robot_lasers = false});
  play({Play{}, Play{}, Play{Action::move1, 500}});
  EXPECT_EQ(damage(1) + damage(3), 0);
}

TEST_F(GearOption, GyroKeepsTheFacingOnBendsAndGears) {
  field(1, 1) = {Floor::express, east};
  field(2, 1) = {Floor::belt, north};
  field(2, 2).floor = Floor::gear_left;
  start({robot_at({1, 1}, east, {gyro})});
  play();
  EXPECT_EQ(robot().at, Point(2, 2));
  EXPECT_EQ(robot().facing, east);
  play({Play{Action::right, 80}});
  EXPECT_EQ(robot().facing, south);
  start({switched_off(robot_at({1, 1}, east, {gyro}))});
  play();
  EXPECT_EQ(robot().facing, west);
}

TEST_F(GearOption, AblativeCoatAbsorbsThreeDamageAndIsGivenUp) {
  field(1, 1).edge(west).beams = 2;
  start({robot_at({1, 1}, north, {ablative_coat})});
  play();
  next_round();
  EXPECT_EQ(damage(), 0);
  EXPECT_EQ(cards_of(robot()), OptionList{ablative_coat});
  play();
  EXPECT_EQ(damage(), 1);
  EXPECT_EQ(cards_of(robot()), OptionList{});
  start({robot_at({0, 0}, west, {ablative_coat})});
  play({Play{Action::move1, 500}});
  EXPECT_EQ(robot().presence, Presence::destroyed) << "a fall is not damage";
}

TEST_F(GearOption, PowerDownShieldStopsOneDamageASideInEachRegister) {
  field(0, 2).edge(west).beams = 3;
  field(4, 5).edge(north).beams = 1;
  const Robot shielded = robot_at({4, 2}, north, {power_down_shield});
  start({powered_down(shielded), robot_at({7, 2}, west)});
  play({}, 1);
  EXPECT_EQ(damage(), 2);
  play({}, 2);
  EXPECT_EQ(damage(), 4);
  start({shielded, robot_at({7, 2}, west)});
  play();
  EXPECT_EQ(damage(), 5) << "only while powered down";
}

TEST_F(GearOption, PowerDownShieldIsSpentByARamAndStopsNoFlamer) {
  const Robot shielded = powered_down(robot_at({4, 2}, north, {power_down_shield}));
  start({shielded, robot_at({3, 2}, east, {ram})});
  play({Play{}, Play{Action::move1, 500}});
  EXPECT_EQ(damage(), 1) << "the ram and the laser come from one side";
  field(4, 2) = {.floor = Floor::flamer, .active = every_register};
  start({shielded});
  play();
  EXPECT_EQ(damage(), 1);
}

TEST_F(GearOption, SuperiorArchiveReentersWithoutDamage) {
  for (const OptionList& cards : {OptionList{gyro, superior_archive}, {superior_archive, gyro}}) {
    start({robot_at({0, 0}, west, cards, 6)});
    play({Play{Action::move1, 500}});
    next_round();
    run(Enter{0});
    EXPECT_TRUE(robot().playing());
    EXPECT_EQ(damage(), 0);
    EXPECT_EQ(cards_of(robot()), OptionList{cards[1]});
  }
}

TEST_F(GearOption, CircuitBreakerPowersDownFromThreeDamageAfterRepairs) {
  field(2, 0).floor = Floor::repair;
  start({robot_at({0, 0}, north, {circuit_breaker}, 3),
         robot_at({1, 0}, north, {circuit_breaker}, 2),
         robot_at({2, 0}, north, {circuit_breaker}, 3)});
  next_round();
  EXPECT_TRUE(robot(0).down);
  EXPECT_EQ(damage(0), 0);
  EXPECT_FALSE(robot(1).down);
  EXPECT_FALSE(robot(2).down);
  next_round();
  EXPECT_FALSE(robot(0).down);
}

TEST_F(GearOption, AnyCardCanBeTradedForAPointOfDamage) {
  field(1, 1).edge(west).beams = 3;
  Robot trader = robot_at({1, 1}, north, {gyro, ram, brakes});
  trader.options.cards[1].trade = Trade::at_once;
  trader.options.cards[2].trade = Trade::at_once;
  start({trader});
  play();
  EXPECT_EQ(damage(), 1);
  EXPECT_EQ(cards_of(robot()), OptionList{gyro});
}

TEST_F(GearOption, ACardKeptForSurvivalGoesOnlyForTheTenthPoint) {
  field(1, 1).edge(west).beams = 2;
  Robot trader = robot_at({1, 1}, north, {gyro}, 6);
  trader.options.cards[0].trade = Trade::to_survive;
  start({trader});
  play();
  EXPECT_EQ(damage(), 8);
  EXPECT_EQ(cards_of(robot()), OptionList{gyro});
  play();
  EXPECT_EQ(damage(), 9);
  EXPECT_EQ(cards_of(robot()), OptionList{});
  play();
  EXPECT_EQ(robot().presence, Presence::destroyed);
}

}  // namespace
}  // namespace rally
