// How a match starts and ends, the end of a round, and powering down.
#include "tests/twin/rules/at_the_table.hpp"

namespace rally {
namespace {

using RoundEnd = AtTheTable;
using PowerDown = AtTheTable;
using Starting = AtTheTable;
using MatchEnd = AtTheTable;
using Variant = OnTheBoard;
using enum Option;

TEST_F(RoundEnd, ACheckpointOrWrenchRepairsOneAndADoubleWrenchTwo) {
  dock(0).floor = Floor::repair;
  dock(1).floor = Floor::repair2;
  dock(2).checkpoint = 3;
  sit(4, [](Seat /*seat*/, Robot& robot) { take_damage(robot, 3); });
  for (const Seat seat : first_seats(4)) {
    confirm_any(seat);
  }
  for (const Seat seat : first_seats(4)) {
    const int damage = std::array{2, 1, 2, 3}[seat];
    EXPECT_EQ(robot(seat).damage, damage);
    EXPECT_EQ(turn(seat).hand.size(), 9U - damage);
  }
}

TEST_F(RoundEnd, ARepairFreesTheChosenRegisterOrElseTheLowest) {
  dock(0).floor = Floor::repair;
  sit(1, giving({}, 8));
  const LockedCards locked = turn().locked;
  confirm_with({.free_first = Registers{0b01000}});
  EXPECT_EQ(turn().locked, (LockedCards{Card{}, locked[1], locked[2], Card{}, locked[4]}));
  confirm_with({});
  EXPECT_EQ(turn().locked, (LockedCards{Card{}, Card{}, locked[2], Card{}, locked[4]}));
}

TEST_F(RoundEnd, ALockedRegisterKeepsTheCardThatWasPlayedInIt) {
  burn(0, Registers{0b11});
  sit(1, giving({}, 4));
  const Choices choices = any_program();
  confirm(choices);
  EXPECT_EQ(turn().locked, (LockedCards{Card{}, Card{}, Card{}, choices.program[3].card,
                                        choices.program[4].card}));
  EXPECT_EQ(turn().hand.size(), 3U);
}

TEST_F(RoundEnd, ADoubleWrenchGivesAnOptionCardInsteadOfItsRepairs) {
  dock(0).floor = Floor::repair2;
  sit(1, giving({}, 2));
  confirm_with({.option_card = true});
  EXPECT_EQ(robot().options.count, 1);
  EXPECT_EQ(robot().damage, 2);
  dock(0).floor = Floor::repair;
  sit(1, giving({}, 2));
  confirm_with({.option_card = true});
  EXPECT_EQ(robot().options.count, 0) << "a single wrench only repairs";
  EXPECT_EQ(robot().damage, 1);
}

TEST_F(RoundEnd, AFourthOptionCardMeansGivingBackTheOnePutFirst) {
  dock(0).floor = Floor::repair2;
  sit(1, giving({gyro, ram, brakes}));
  Choices choices = any_program();
  choices.options = holding({brakes, gyro, ram});
  choices.wishes.option_card = true;
  confirm(choices);
  EXPECT_EQ(robot().options.count, 3);
  EXPECT_TRUE(robot().options.holds(gyro) && robot().options.holds(ram));
  EXPECT_FALSE(robot().options.holds(brakes));
}

TEST_F(RoundEnd, ADoubleWrenchRepairsIfNoOptionCardIsLeft) {
  dock(0).floor = Floor::repair2;
  settings.starting_options = max_held_options;
  sit(max_robots, [](Seat /*seat*/, Robot& robot) { robot.damage = 2; });
  const OptionList held = cards_of(robot());
  confirm_with({.option_card = true});
  for (Seat seat = 1; seat < max_robots; ++seat) {
    confirm_any(seat);
  }
  EXPECT_EQ(robot().damage, 0);
  EXPECT_EQ(cards_of(robot()), held);
}

TEST_F(RoundEnd, ADestroyedRobotLosesALifeAndACardAndReentersAsItsPlayerFacesIt) {
  crush(0, Registers{0b10000});
  for (const Direction facing : {Direction::west, Direction::south}) {
    sit(1, giving({gyro, ram}, 7));
    confirm_any();
    EXPECT_EQ(robot().lives, 2);
    EXPECT_EQ(cards_of(robot()), OptionList{ram});
    EXPECT_EQ(robot().damage, 2);
    EXPECT_EQ(turn().locked, LockedCards{});
    Choices choices = any_program();
    choices.facing = facing;
    reveal(0, seat_action::Confirm{2, choices});
    EXPECT_EQ(robot().at, Point(0, 0));
    EXPECT_EQ(robot().facing, facing);
  }
}

TEST_F(RoundEnd, OnlyARobotThatEntersMayBeTurned) {
  sit(1);
  confirm_any();
  Choices choices = any_program();
  choices.facing = opposite(robot().facing);
  act(0, seat_action::Confirm{2, choices});
  EXPECT_EQ(round(), 2);
}

TEST_F(PowerDown, IsAnnouncedARoundAhead) {
  sit(1, giving({}, 3));
  Choices choices = any_program();
  choices.wishes.power_down = true;
  reveal(0, seat_action::Confirm{1, choices});
  EXPECT_TRUE(robot().wishes.power_down) << "for all to see";
  EXPECT_FALSE(robot().down);
  EXPECT_EQ(robot().damage, 3);
  EXPECT_EQ(match->state.programs[0], choices.program);
  match->run();
  EXPECT_TRUE(robot().down);
  EXPECT_EQ(robot().damage, 0);
  EXPECT_TRUE(turn().hand.empty());
}

TEST_F(PowerDown, LastsOneRoundUnlessItsPlayerKeepsItDown) {
  burn(0, Registers{0b1});
  sit(1);
  confirm_with({.power_down = true});
  confirm_with({.power_down = true});
  EXPECT_TRUE(robot().down);
  EXPECT_EQ(robot().damage, 0);
  confirm(view().draft);
  EXPECT_FALSE(robot().down);
  EXPECT_EQ(turn().hand.size(), 8U) << "it was hit while it was down";
}

TEST_F(PowerDown, IsCancelledByDestruction) {
  crush(0, Registers{0b100});
  sit(1);
  confirm_with({.power_down = true});
  EXPECT_FALSE(robot().down);
  EXPECT_EQ(turn().hand.size(), 7U);
}

TEST_F(Variant, APoweredDownRobotIsMovedAndHitButDoesNotFire) {
  field(3, 1) = {Floor::belt, east};
  field(4, 1).floor = Floor::gear_left;
  start({powered_down(robot_at({2, 1}, north)), robot_at({1, 1}, east)});
  play({Play{}, Play{Action::move1, 500}});
  EXPECT_EQ(robot().at, Point(4, 1));
  EXPECT_EQ(robot().facing, west);
  EXPECT_EQ(damage(0), 1);
  EXPECT_EQ(damage(1), 0);
}

TEST_F(Variant, StandTakesACheckpointOnlyAsARegisterEnds) {
  field(2, 1).checkpoint = 1;
  field(8, 5).checkpoint = 2;
  for (const bool stand : {false, true}) {
    start({robot_at({1, 1}, east)}, {.stand = stand});
    play({Play{Action::move2, 700}}, 1);
    EXPECT_EQ(robot().checkpoints, stand ? 0 : 1);
    EXPECT_EQ(robot().archive, Point(2, 1));
    play({Play{Action::back, 430}}, 2);
    EXPECT_EQ(robot().checkpoints, 1);
  }
}

TEST_F(Variant, StandGivesNothingToARobotThatIsPushedOffOrShotFirst) {
  field(2, 1).checkpoint = 1;
  start({robot_at({1, 1}, east), robot_at({2, 0}, north, {}, 9), robot_at({7, 1}, west)},
        {.stand = true});
  play({Play{Action::move1, 600}, Play{Action::move1, 500}});
  EXPECT_EQ(robot(1).at, Point(2, 1));
  EXPECT_EQ(winner(), std::nullopt);
}

TEST_F(Variant, AShortCourseEndsAtItsOwnLastCheckpoint) {
  for (const std::uint8_t number : {1, 2, 3}) {
    field(number, 1).checkpoint = number;
  }
  start({robot_at({0, 1}, east)}, {.course = 2});
  play({Play{Action::move1, 500}}, 1);
  EXPECT_EQ(winner(), std::nullopt);
  play({Play{Action::move2, 700}}, 2);
  EXPECT_EQ(winner(), 0);
  EXPECT_EQ(robot().checkpoints, 2);
}

TEST_F(Starting, WithDocksEveryRobotStandsOnItsOwnBeforeTheDeal) {
  sit(max_robots);
  for (const Seat seat : all_seats) {
    EXPECT_TRUE(robot(seat).playing());
    EXPECT_EQ(robot(seat).at, Point(seat, 0));
    EXPECT_EQ(robot(seat).checkpoints, 0);
    EXPECT_FALSE(turn(seat).must_move_first);
  }
}

TEST_F(Starting, WithoutDocksEachRobotEntersJustBeforeItsFirstCard) {
  board = Board::plain(9, 9);
  board.field({4, 4})->checkpoint = 1;
  board.field({4, 4})->edges.fill({.wall = true});
  board.field({0, 0})->checkpoint = 2;
  sit(2);
  Choices turning = any_program();
  turning.program[0].card = turn().hand.back();
  ASSERT_EQ(distance_of(turning.program[0].card.action()), 0);
  EXPECT_EQ(fault_in(turning, turn()), "The first card of the match must be a move or back card");
  std::array choices{any_program(0), any_program(1)};
  choices[0].facing = Direction::west;
  choices[1].facing = Direction::east;
  confirm(choices[0], 0);
  reveal(1, seat_action::Confirm{1, choices[1]});
  const Seat first = choices[0].program[0].card.rank > choices[1].program[0].card.rank ? 0 : 1;
  for (const Seat seat : {first, static_cast<Seat>(1 - first)}) {
    EXPECT_EQ(robot(seat).presence, Presence::waiting);
    match->step();
    EXPECT_EQ(robot(seat).at, seat == first ? Point(4, 4) : Point(4, 5)) << "the start is taken";
    EXPECT_EQ(robot(seat).facing, choices[seat].facing);
    EXPECT_EQ(robot(seat).checkpoints, 1);
    EXPECT_EQ(std::get<Order>(match->step().value()).seat, seat);
  }
}

TEST_F(Starting, TheFourthLifeComesAt720Fields) {
  for (const int height : {21, 24}) {
    Board large = Board::plain(30, height);
    large.field({0, 0})->checkpoint = 1;
    large.field({5, 5})->checkpoint = 2;
    EXPECT_EQ(starting_state(large, settings).robots[0].lives, height == 24 ? 4 : 3);
  }
}

TEST_F(MatchEnd, WithEveryRobotOutGoesToTheMostCheckpointsOrToNobody) {
  for (const bool ahead : {true, false}) {
    crush(0, every_register);
    crush(1, every_register);
    sit(2, [ahead](Seat seat, Robot& robot) {
      robot.lives = 1;
      robot.checkpoints = ahead ? seat : 1;
    });
    confirm_any(0);
    confirm_any(1);
    EXPECT_EQ(progress().phase, Phase::finished);
    EXPECT_EQ(progress().winner, ahead ? std::optional<Seat>(1) : std::nullopt);
  }
}

TEST_F(MatchEnd, OfAShortCourseComesInTheRegisterThatWins) {
  board.field({2, 5})->checkpoint = 0;
  board.field({0, 1})->checkpoint = 1;
  board.field({0, 1})->edges.fill({.wall = true});
  board.field({0, 1})->edge(Direction::south) = {.door = Registers{0b100}};
  dock(0).edge(Direction::north) = {};
  dock(0).floor = Floor::belt;
  settings.variants.course = 1;
  sit(1);
  confirm_any();
  EXPECT_EQ(progress().phase, Phase::finished);
  EXPECT_EQ(progress().winner, 0);
  EXPECT_EQ(progress().registers_done, 3);
}

TEST_F(MatchEnd, ComesAfter200RoundsByDefault) {
  RefereedMatch endless(board, {{"random"}});
  endless.run();
  EXPECT_EQ(endless.state.progress.phase, Phase::finished);
  EXPECT_EQ(endless.state.progress.round, 200);
}

}  // namespace
}  // namespace rally
