// The words of the event log for news made by hand.
#include "host/telemetry/log_keeper.hpp"

#include <gmock/gmock.h>

#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/rule_messages.hpp"
#include "host/telemetry/log_wording.hpp"
#include "host/telemetry/names.hpp"
#include "host/telemetry/news.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class LogLines : public testing::Test {
 protected:
  LogLines() {
    Board board = Board::plain(12, 12);
    board.field({4, 3})->edge(Direction::north).wall = true;
    state.board = std::make_shared<Board>(board);
    red = {.presence = Presence::playing, .at = {4, 1}, .lives = 3};
    blue = {.presence = Presence::playing, .at = {4, 2}, .facing = Direction::south, .lives = 3};
  }

  void brief() {
    state.current = false;
    tell(StateEnds{});
    state.current = true;
  }

  void tell(const auto& news) {
    const Packet packet = encode(Address{Address::Kind::host}, news);
    apply_news(state, packet, {});
    keeper.notice(packet, state, {});
  }

  void report(Seat seat, Cause cause, const std::function<void(Robot&)>& change) {
    Robot robot = state.robots[seat];
    change(robot);
    tell(Report{seat, robot, cause});
  }

  std::vector<std::string> lines() {
    tell(FactoryElement{Stage::flamers});
    const EventLog log = keeper.log();
    std::vector<std::string> texts;
    texts.reserve(log.size());
    for (std::size_t place = 0; place < log.size(); ++place) {
      texts.push_back(line_text(log, log[place]));
    }
    return texts;
  }

  BoardState state;
  Robot& red = state.robots[0];
  Robot& blue = state.robots[1];
  LogKeeper keeper;
  const BeamEnd laser_on_red{0, Direction::west, true, {0, 1}, 2, Seats{1}};
  const BeamEnd blue_on_red{1, Direction::south, false, {4, 1}, 1, Seats{1}};
};

TEST_F(LogLines, TellACardOnceWithWhomItPushesAndWhatStopsIt) {
  brief();
  tell(Order{0, Action::move3});
  report(1, Cause::pushed, [](Robot& robot) { robot.at = {4, 3}; });
  report(0, Cause::card, [](Robot& robot) { robot.at = {4, 2}; });
  EXPECT_THAT(lines(),
              ElementsAre("Red plays Move 3: to 4,2, then blocked by a robot that cannot give way",
                          "Blue is pushed to 4,3 by Red"));
}

TEST_F(LogLines, BlameARobotThatTheRamHasDestroyedAndNoWall) {
  red.at = {4, 2};
  blue.at = {4, 3};
  blue.damage = 9;
  brief();
  tell(Order{0, Action::move1});
  report(1, Cause::ram, [](Robot& robot) { take_damage(robot, 1); });
  EXPECT_THAT(lines(),
              ElementsAre("Red plays Move 1: stays at 4,2, blocked by a robot that cannot give way",
                          "Blue takes 1 damage: rammed by Red at 4,3",
                          "Blue is destroyed: 10 damage, at 4,3"));
}

TEST_F(LogLines, TellOfOilAndPortals) {
  Board board = *state.board;
  board.field({4, 1})->floor = Floor::oil;
  state.board = std::make_shared<Board>(board);
  red.facing = Direction::east;
  brief();
  tell(Order{0, Action::move2});
  report(0, Cause::card, [](Robot& robot) { robot.at = {5, 1}; });
  report(0, Cause::slide, [](Robot& robot) { robot.at = {6, 1}; });
  report(0, Cause::slide, [](Robot& robot) { robot.at = {7, 1}; });
  report(0, Cause::portal, [](Robot& robot) { robot.at = {2, 9}; });
  EXPECT_THAT(lines(), ElementsAre("Red plays Move 2: to 5,1, a field short from oil",
                                   "Red slides 2 fields on oil to 7,1",
                                   "Red jumps from the portal at 7,1 to 2,9"));
}

TEST_F(LogLines, TellOfFlamersCrushersAndTheArm) {
  brief();
  tell(Order{0, Action::back});
  report(0, Cause::card, [](Robot& robot) {
    robot.at = {4, 0};
    take_damage(robot, 1);
  });
  tell(FactoryElement{Stage::crushers});
  report(1, Cause::crusher, [](Robot& robot) { robot.presence = Presence::destroyed; });
  tell(FactoryElement{Stage::flamers});
  report(0, Cause::flamer, [](Robot& robot) { take_damage(robot, 1); });
  report(0, Cause::arm, [](Robot& robot) { ++robot.checkpoints; });
  EXPECT_THAT(lines(),
              ElementsAre("Red plays Back: to 4,0", "Red takes 1 damage: flamer at 4,0",
                          "Blue is destroyed: crusher at 4,2", "Red takes 1 damage: flamer at 4,0",
                          "Red takes checkpoint 1 with the Mechanical arm, from 4,0"));
}

TEST_F(LogLines, ShareOutDamageAmongItsSourcesAndWhatAbsorbsIt) {
  red.options.add({.option = Option::ablative_coat, .used = 2});
  red.options.add({.option = Option::gyro, .trade = Trade::at_once});
  red.damage = 4;
  brief();
  tell(blue_on_red);
  tell(laser_on_red);
  report(0, Cause::laser, [](Robot& robot) { take_damage(robot, 3); });
  EXPECT_THAT(lines(), ElementsAre("Red's Ablative coat absorbs 1 damage: Blue's laser from 4,2",
                                   "Red gives up Gyro to refuse 1 damage: double laser at 0,1",
                                   "Red takes 1 damage: double laser at 0,1",
                                   "Red's Ablative coat is used up",
                                   "Red has 5 damage, which locks register 5"));
}

TEST_F(LogLines, TellOfAShieldThoughNothingChanges) {
  red.options.add({Option::power_down_shield});
  red.down = true;
  brief();
  tell(blue_on_red);
  EXPECT_THAT(lines(),
              ElementsAre("Red's Power-down shield stops 1 damage: Blue's laser from 4,2"));
}

TEST_F(LogLines, KeepTheNamesOfTheirOwnMatchAndOwnUpToGaps) {
  brief();
  tell(SeatName{1, checked_name("Rusty")});
  tell(Attendance{.away = {2}});
  tell(Attendance{});
  ++state.gaps;
  brief();
  tell(Progress{Phase::starting});
  tell(Attendance{.away = {2}});
  EXPECT_THAT(lines(), ElementsAre("Rusty has left; a bot stands in", "Rusty is back",
                                   HasSubstr("went missing"), "Blue has left; a bot stands in"));
}

TEST_F(LogLines, AndShotsNameBothTargetsOfAHighPowerLaser) {
  red.options.add({Option::high_power_laser});
  state.robots[2] = {.presence = Presence::playing, .at = {4, 5}};
  brief();
  tell(BeamEnd{0, Direction::north, false, {4, 5}, 1, Seats{6}});
  report(1, Cause::laser, [](Robot& robot) { take_damage(robot, 1); });
  report(2, Cause::laser, [](Robot& robot) { take_damage(robot, 1); });
  EXPECT_THAT(state.shots,
              ElementsAre(testing::Field(&Shot::target, 2), testing::Field(&Shot::target, 1)));
  EXPECT_THAT(lines(), ElementsAre("Blue takes 1 damage: Red's high-power laser from 4,1",
                                   "Green takes 1 damage: Red's high-power laser from 4,1"));
}

TEST(SharedLists, ShareWithoutCopyingAndKeepWhatWasShared) {
  SharedList<int> list;
  list.add(7);
  const SharedItems<int> early = list.share();
  EXPECT_EQ(early.items.data(), list.items().data());
  for (int number = 0; number < 1000; ++number) {
    list.add(number);
  }
  EXPECT_THAT(std::vector(early.items.begin(), early.items.end()), ElementsAre(7));
  EXPECT_EQ(list.items().size(), 1001);
}

}  // namespace
}  // namespace rally
