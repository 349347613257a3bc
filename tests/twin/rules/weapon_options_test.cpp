// The option cards that change a robot's laser, or fire instead of it.
#include "tests/twin/rules/on_the_board.hpp"

namespace rally {
namespace {

using enum Option;

class WeaponOption : public OnTheBoard {
 protected:
  // Seat 0 faces east from the west end of row 1; the others stand in that row and face north.
  void line_up(const OptionList& cards, const std::vector<int>& targets_x) {
    std::vector<Robot> row{robot_at({1, 1}, east, cards)};
    for (const int x : targets_x) {
      row.push_back(robot_at({x, 1}, north));
    }
    start(row);
  }
};

TEST_F(WeaponOption, DoubleLaserDoesTwoToTheFirstRobot) {
  line_up({double_laser}, {4, 6});
  play();
  EXPECT_EQ(damage(1), 2);
  EXPECT_EQ(damage(2), 0);
  start({switched_off(robot(0)), robot(1)});
  play();
  EXPECT_EQ(damage(1), 3);
}

TEST_F(WeaponOption, HighPowerLaserPassesOneWallAndOneRobot) {
  // One wall, though both fields store it.
  field(2, 1).edge(east).wall = true;
  field(3, 1).edge(west).wall = true;
  line_up({high_power_laser}, {4, 6, 7});
  play();
  EXPECT_EQ((std::array{damage(1), damage(2), damage(3)}), (std::array{1, 1, 0}));
  field(5, 1).edge(east).wall = true;
  line_up({high_power_laser}, {4, 6});
  play();
  EXPECT_EQ((std::array{damage(1), damage(2)}), (std::array{1, 0}));
}

TEST_F(WeaponOption, DoubleAndHighPowerLasersCombine) {
  line_up({double_laser, high_power_laser}, {4, 6});
  play();
  EXPECT_EQ((std::array{damage(1), damage(2)}), (std::array{2, 2}));
}

TEST_F(WeaponOption, RearLaserIsASecondPlainBeam) {
  start({robot_at({4, 1}, east, {rear_laser, double_laser, high_power_laser}),
         robot_at({7, 1}, north), robot_at({2, 1}, north), robot_at({0, 1}, north)});
  play();
  EXPECT_EQ((std::array{damage(1), damage(2), damage(3)}), (std::array{2, 1, 0}));
  line_up({rear_laser, pressure_beam}, {0});
  play();
  EXPECT_EQ(damage(1), 1) << "it fires whatever replaces the front laser";
  EXPECT_EQ(robot(1).at, Point(0, 1));
}

TEST_F(WeaponOption, TurboBlasterHurtsAndPushes) {
  field(5, 1).edge(east).wall = true;
  line_up({turbo_blaster, double_laser}, {3, 4});
  play();
  EXPECT_EQ(robot(1).at, Point(4, 1));
  EXPECT_EQ(robot(2).at, Point(5, 1));
  EXPECT_EQ((std::array{damage(1), damage(2)}), (std::array{1, 0}));
  play();
  EXPECT_EQ(robot(1).at, Point(4, 1));
  EXPECT_EQ(damage(1), 2);
}

TEST_F(WeaponOption, TurboBlasterLastsThreeRoundsOfUse) {
  start({robot_at({0, 0}, north, {turbo_blaster}),
         switched_off(robot_at({1, 0}, north, {turbo_blaster})),
         powered_down(robot_at({2, 0}, north, {turbo_blaster}))});
  for (int round = 1; round <= 3; ++round) {
    EXPECT_TRUE(robot().options.holds(turbo_blaster));
    play({}, 1);
    play({}, 2);
    next_round();
  }
  EXPECT_FALSE(robot().options.holds(turbo_blaster));
  EXPECT_EQ(robot(1).options.cards[0].used, 0);
  EXPECT_EQ(robot(2).options.cards[0].used, 2) << "it was powered down for one";
}

TEST_F(WeaponOption, PressureBeamPushesWithoutDamage) {
  field(7, 1).floor = Floor::pit;
  line_up({pressure_beam}, {4, 5});
  play();
  EXPECT_EQ(robot(1).at, Point(5, 1));
  EXPECT_EQ(robot(2).at, Point(6, 1));
  play();
  EXPECT_EQ(robot(2).presence, Presence::destroyed);
  EXPECT_EQ(damage(1), 0);
}

TEST_F(WeaponOption, PressureBeamsGoInSeatOrder) {
  start({robot_at({1, 1}, east, {pressure_beam}), robot_at({4, 4}, south, {pressure_beam}),
         robot_at({4, 1}, south)});
  play();
  EXPECT_EQ(robot(2).at, Point(5, 1));
}

TEST_F(WeaponOption, TractorBeamPullsAndFiresTheLaserAtANeighbour) {
  line_up({tractor_beam, double_laser}, {3});
  play({}, 1);
  EXPECT_EQ(robot(1).at, Point(2, 1));
  EXPECT_EQ(damage(1), 0) << "it has used its beam in this register";
  play({}, 2);
  EXPECT_EQ(robot(1).at, Point(2, 1));
  EXPECT_EQ(damage(1), 2);
  play({Play{Action::back, 430}}, 3);
  EXPECT_EQ(robot(1).at, Point(1, 1));
  EXPECT_EQ(damage(1), 2);
}

TEST_F(WeaponOption, RadioControlReachesSixFieldsThroughWalls) {
  field(2, 1).edge(east).wall = true;
  field(3, 1).edge(east).wall = true;
  line_up({radio_control}, {7});
  play();
  EXPECT_EQ(robot(1).controller, 0);
  EXPECT_EQ(damage(1), 0);
  line_up({radio_control}, {8, 0});
  play();
  EXPECT_FALSE(robot(1).controller || robot(2).controller);
}

TEST_F(WeaponOption, RadioControlTakesTheChosenRobotOrElseTheNearest) {
  for (const auto& [wanted, taken] : {std::pair<Seat, Seat>{1, 1}, {3, 2}}) {
    Robot radio = robot_at({1, 1}, east, {radio_control});
    radio.wishes.radio_target = wanted;
    start({radio, robot_at({6, 1}, north), robot_at({3, 1}, north), robot_at({8, 1}, north)});
    play();
    for (const Seat seat : first_seats(4)) {
      EXPECT_EQ(robot(seat).controller.has_value(), seat == taken);
    }
  }
}

TEST_F(WeaponOption, RadioControlMakesItsTargetRunTheSameCardsRightAfter) {
  start({robot_at({2, 1}, east), robot_at({1, 1}, east, {radio_control}), robot_at({4, 0}, north)});
  Programs programs{};
  programs[0] = {Instruction{}, {Card{84}}, {Card{83}}};
  programs[1] = {Instruction{}, {Card{60}}, {Card{7}}};
  programs[2][1] = {Card{59}};
  play({}, 1);
  play(plays_in(programs, 2, robots()), 2);
  EXPECT_EQ(robot(1).at, Point(2, 1));
  EXPECT_EQ(robot(0).at, Point(4, 2)) << "pushed by seat 1, one field on, and pushed by seat 2";
  play(plays_in(programs, 3, robots()), 3);
  EXPECT_EQ(robot(0).facing, north) << "it lasts out of the line of fire";
  end_round();
  EXPECT_FALSE(robot(0).controller);
}

TEST_F(WeaponOption, RadioControlDoesNotChain) {
  start({robot_at({1, 1}, east, {radio_control}), robot_at({4, 1}, north, {radio_control}),
         robot_at({4, 3}, east)});
  Programs programs{};
  programs[0][1] = {Card{1}};
  programs[1][1] = {Card{50}};
  programs[2][1] = {Card{51}};
  play({}, 1);
  play(plays_in(programs, 2, robots()), 2);
  EXPECT_EQ(robot(1).facing, south);
  EXPECT_EQ(robot(2).facing, east);
}

TEST_F(WeaponOption, RadioControlGoesToTheLowestSeat) {
  start({robot_at({1, 1}, east, {radio_control}), robot_at({4, 4}, south, {radio_control}),
         robot_at({4, 1}, south)});
  play();
  EXPECT_EQ(robot(2).controller, 0);
  start({robot_at({1, 1}, east, {radio_control}), robot_at({4, 1}, west, {radio_control})});
  play();
  EXPECT_FALSE(robot(0).controller);
  EXPECT_EQ(robot(1).controller, 0);
}

TEST_F(WeaponOption, RadioControlGivesNoCardsToARobotThatIsPoweredDown) {
  start({robot_at({1, 1}, east, {radio_control}), powered_down(robot_at({3, 1}, north)),
         robot_at({5, 1}, north)});
  play();
  EXPECT_FALSE(robot(1).controller);
  EXPECT_EQ(robot(2).controller, 0);
}

TEST_F(WeaponOption, ScramblerMarksOneCardButNotInRegister5) {
  line_up({scrambler}, {4, 6});
  play({}, 3);
  EXPECT_TRUE(robot(1).scrambled);
  EXPECT_FALSE(robot(2).scrambled);
  EXPECT_EQ(damage(1), 0);
  play({Play{}, Play{Action::move1, 500}}, 4);
  EXPECT_FALSE(robot(1).scrambled);
  line_up({scrambler}, {4});
  play({}, 5);
  EXPECT_FALSE(robot(1).scrambled);
  EXPECT_EQ(damage(1), 1);
}

TEST_F(WeaponOption, NoneFiresWhileOffOrPoweredDown) {
  for (const Option weapon :
       {turbo_blaster, pressure_beam, tractor_beam, radio_control, scrambler}) {
    SCOPED_TRACE(option_name(weapon));
    const Robot shooter = robot_at({1, 1}, east, {weapon, rear_laser});
    const Robot ahead = robot_at({4, 1}, north);
    start({powered_down(shooter), ahead, robot_at({0, 1}, north)});
    play();
    EXPECT_TRUE(robot(1) == ahead);
    EXPECT_EQ(damage(2), 0);
    start({switched_off(shooter), ahead});
    play();
    EXPECT_TRUE(robot(1) == robot_at(ahead.at, north, {}, 1)) << "the laser fires";
  }
}

}  // namespace
}  // namespace rally
