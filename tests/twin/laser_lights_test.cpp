// The LEDs along laser beams, as the twin's floor really shows them.
#include <gmock/gmock.h>

#include "bare_table.hpp"
#include "matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

constexpr FieldLeds along_row = navigation_led(Direction::east) | navigation_led(Direction::west);
constexpr FieldLeds along_column =
    navigation_led(Direction::north) | navigation_led(Direction::south);

char letter_for(FieldLeds leds) {
  switch (leds) {
    case 0:
      return '.';
    case along_row:
      return '-';
    case along_column:
      return '|';
    case along_row | along_column:
      return '+';
    default:
      return '?';
  }
}

// From the north.
std::vector<std::string> lit_rows(const World& world, const Board& board) {
  std::vector<std::string> rows(board.height);
  for (int y = 0; y < board.height; ++y) {
    for (int x = 0; x < board.width; ++x) {
      rows[board.height - 1 - y] += letter_for(world.tabletop().leds({x, y}));
    }
  }
  return rows;
}

Robot standing(Point at, Direction facing) {
  return {.presence = Presence::playing, .at = at, .facing = facing, .lives = 3};
}

// The tile of the fields 3,3 to 5,5 is missing.
Board laser_hall(int rotation) {
  Board board = Board::plain(12, 6);
  board.set_tile({1, 1}, std::nullopt);
  for (const TilePoint at : board.tile_points()) {
    board.tile(at)->top = turned(Direction::north, rotation + at.x);
  }
  board.field({0, 5})->edge(Direction::west).beams = 1;
  board.field({11, 4})->edge(Direction::east).beams = 2;
  board.field({1, 4})->edge(Direction::east).wall = true;
  board.field({1, 2})->edge(Direction::west).beams = 1;
  board.field({5, 2})->edge(Direction::east).door = {0b00010};
  board.field({11, 1})->edge(Direction::east).beams = 1;
  board.field({10, 0})->edge(Direction::south).beams = 1;
  board.field({9, 5})->floor = Floor::pit;
  return board;
}

class LaserHall : public testing::TestWithParam<int> {
 protected:
  LaserHall() { table.restore({standing({7, 1}, Direction::north)}); }

  std::vector<std::string> lit() const { return lit_rows(table.world, board); }

  Board board = laser_hall(GetParam());
  BareTable table{lay_out(board, 1, 1, 1)};
  std::vector<std::string> dark{6, std::string(12, '.')};
};

INSTANTIATE_TEST_SUITE_P(EveryRotation, LaserHall, testing::Range(0, 4));

TEST_P(LaserHall, ShowsItsBeamsForAsLongAsPlayersProgram) {
  EXPECT_EQ(lit(), dark);
  table.ask(Progress{Phase::programming, 1});
  table.run_for(5s);
  EXPECT_THAT(lit(), ElementsAre("---...----+-",  //
                                 "..-...----+-",  //
                                 "..........|.",  //
                                 ".-----....|.",  //
                                 "........--+-",  //
                                 "..........|."));
  table.ask(Progress{Phase::running, 1});
  table.run_for(200ms);
  EXPECT_EQ(lit(), dark);
}

TEST_P(LaserHall, FlashesRobotsBeamsTooAndThroughAnOpenDoorInTheLaserStage) {
  table.start(FactoryElement{Stage::lasers, 2});
  table.run_for(400ms);
  EXPECT_THAT(lit(), ElementsAre("---...-+--+-",  //
                                 "..-...-+--+-",  //
                                 ".......|..|.",  //
                                 ".------+--+-",  //
                                 "........--+-",  //
                                 "..........|."));
  table.finish();
  table.run_for(200ms);
  EXPECT_EQ(lit(), dark);
}

// The robot is in no match, so the beam runs on right under it.
TEST_P(LaserHall, LetsARobotInABeamFindItsHeading) {
  for (const Direction heading : all_directions) {
    BareTable crossing(lay_out(board, 1, 1, 1));
    crossing.ask(Summon{0, {10, 4}, heading});
    crossing.ask(Progress{Phase::programming, 1});
    crossing.run_for(10s);
    ASSERT_EQ(letter_for(crossing.world.tabletop().leds({10, 4})), '+');
    ASSERT_TRUE(crossing.world.restart_robot(0));
    crossing.run_until([&] { return !crossing.state().table[0].status.parameters_read; });
    EXPECT_EQ(crossing.state().table[0].heading, heading);
    EXPECT_EQ(crossing.world.tabletop().mishaps().strays, 0);
  }
}

Board full_of_lasers(int side) {
  Board board = Board::plain(side, side);
  for (int line = 0; line < side; ++line) {
    board.field({0, line})->edge(Direction::west).beams = 1;
    board.field({line, side - 1})->edge(Direction::north).beams = 1;
  }
  return board;
}

// Eight robots leave the rules' board at once, and drive home through a floor that is all alight.
int strays_on_the_way_home(Phase phase, Correction correction, std::uint64_t seed) {
  const Board board = full_of_lasers(12);
  TablePlan plan = lay_out(board, seed, max_robots, 1);
  Robots robots;
  for (const Seat seat : all_seats) {
    plan.robots[seat].stored.set(Parameter::correction, static_cast<int>(correction));
    robots[seat] = standing({11 - seat % 3, 4 + seat}, Direction::east);
  }
  BareTable table(plan, {.seed = seed});
  table.restore(robots);
  const int strays_before = table.world.tabletop().mishaps().strays;
  table.restore({});
  table.ask(Progress{phase, 1});
  table.run_for(1s);
  const auto at_home = [&](const TableRobot& robot) { return tile_of(robot.at) == board.parking; };
  const auto& on_table = table.state().table;
  EXPECT_FALSE(std::ranges::any_of(on_table, at_home));
  EXPECT_EQ(table.world.tabletop().leds({0, 11}) != 0, phase == Phase::programming);
  table.run_until([&] { return std::ranges::all_of(on_table, at_home); });
  EXPECT_EQ(table.world.tabletop().mishaps().contacts(), 0);
  return table.world.tabletop().mishaps().strays - strays_before;
}

TEST(LaserLights, CostDrivingRobotsNoStrays) {
  for (const Correction correction : {Correction::tracking, Correction::classic}) {
    EXPECT_EQ(strays_on_the_way_home(Phase::programming, correction, 1),
              strays_on_the_way_home(Phase::running, correction, 1));
  }
}

TEST(LaserLights, DISABLED_CostDrivingRobotsNoStraysOverManySeeds) {
  for (const Correction correction : {Correction::tracking, Correction::classic}) {
    int lit = 0;
    int dark = 0;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
      lit += strays_on_the_way_home(Phase::programming, correction, seed);
      dark += strays_on_the_way_home(Phase::running, correction, seed);
    }
    std::cout << "strays: " << lit << " lit, " << dark << " dark\n";
    EXPECT_LE(lit, dark + 3 * std::sqrt(lit + dark));
  }
}

TEST(LaserLights, FillTheLargestBoardWithinASecondOfBoardTime) {
  const Board board = full_of_lasers(max_board_side);
  BareTable table(lay_out(board, 1, 0, 1));
  table.ask(Progress{Phase::programming, 1});
  table.run_for(1s);
  EXPECT_THAT(lit_rows(table.world, board), testing::Each(std::string(max_board_side, '+')));
}

TEST(LaserLights, CannotLockUpABoardFullOfHoles) {
  Board board = full_of_lasers(max_board_side);
  for (const TilePoint at : board.tile_points()) {
    if (at.x % 2 == 1 && at.y % 2 == 0) {
      board.set_tile(at, std::nullopt);
    }
  }
  for (const Point at : board.field_points()) {
    if (number_in_tile(at) == fields_per_tile / 2) {
      board.field(at.towards(Direction::north))->edge(Direction::east).beams = 1;
      board.field(at.towards(Direction::east))->edge(Direction::south).beams = 1;
    }
  }
  BareTable table(lay_out(board, 1, 0, 1), {.faults = {.link_loss = 0.05}});
  for (std::uint8_t number = 1; number <= registers_per_round; ++number) {
    table.ask(Progress{Phase::programming, number});
    table.ask(FactoryElement{Stage::lasers, number});
  }
  table.ask(AskSwitches{});  // which every tile must answer
  table.run_for(1s);
  EXPECT_THAT(lit_rows(table.world, board), testing::Each(std::string(max_board_side, '.')));
}

}  // namespace
}  // namespace rally
