// Blank emulated devices on their way to a match.
#include "../support/doctor_calls.hpp"
#include "host/board/board_file.hpp"
#include "twin/lab/chip_link.hpp"
#include "twin/lab/defect_words.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/twin_link.hpp"

namespace rally {
namespace {

using testing::IsEmpty;
using testing::StartsWith;
using testing::UnorderedElementsAre;

Board two_turned_tiles() {
  Board board = Board::plain(6, 3);
  board.tile({0, 0})->top = Direction::east;
  board.tile({1, 0})->top = Direction::south;
  *board.field({0, 0}) = {.dock = 1};
  *board.field({0, 2}) = {.dock = 2};
  *board.field({5, 1}) = {.checkpoint = 1};
  for (const int y : {0, 2}) {
    *board.field({1, y}) = {.floor = Floor::belt, .exit = Direction::east};
    *board.field({3, y}) = {.floor = Floor::gear_left};
  }
  board.field({5, 0})->edge(Direction::east).beams = 1;
  return board;
}

// The host interface is on the board's far end, and the parking tile lies turned too.
TablePlan blank_table(const Board& board) {
  TablePlan plan = lay_out(board, 1, 2, 1);
  plan.tiles.front().rotation = 3;
  plan.hosts = {{{1, 0}, Direction::north}};
  plan.robots[0].at = {-1, 2};
  plan.robots[1].at = {-1, 0};
  make_blank(plan);
  return plan;
}

TEST(BlankDevices, GoThroughTheDoctorAndAnUploadToThePlainTwinsRound) {
  const Board board = two_turned_tiles();
  ChipLink table(blank_table(board), {});
  const CheckupPage found = consult(table);
  EXPECT_THAT(faults_in(found), IsEmpty());
  EXPECT_EQ(found.tiles.size(), 3);
  EXPECT_EQ(found.robots.size(), 2);
  EXPECT_NE(found.tiles.back().version->build, 0);
  ASSERT_EQ(consult(table, upload_of(board)).problem, "");

  const MatchSettings match{.seats = {"planner", "planner"}, .round_limit = 1};
  TwinLink plain(lay_out(board, 1, 2, 1), {});
  EXPECT_EQ(digest_of_match(table, match), digest_of_match(plain, match));
  EXPECT_EQ(table.faults().contacts, 0);
  EXPECT_EQ(table.faults().strays, 0);
}

TEST(BlankDevices, TheDoctorNamesDeadLedsAndSwappedMotors) {
  TablePlan plan = blank_table(two_turned_tiles());
  plan.hosts = {{plan.tiles.front().at, Direction::north}};
  plan.tiles.front().rotation = 0;
  for (const char* defect : {"centre-led:3,2", "led:-1,2,E", "motors-swapped:2"}) {
    add_defect(plan, defect);
  }
  ChipLink table(plan, {});
  // Places count from the host interface's tile, which is one further west.
  EXPECT_THAT(
      faults_in(consult(table)),
      UnorderedElementsAre(StartsWith("Tile 2,0, field 6,2: the centre LED"),
                           StartsWith("Tile 0,0, field 2,2: the east LED is dead"),
                           StartsWith("Robot 2 (Blue) on field 2,0: its left and right motor are "
                                      "swapped; exchange their plugs.")));
  EXPECT_EQ(table.faults().contacts, 0);
  EXPECT_EQ(table.faults().strays, 0);
}

TEST(BlankDevices, TheDoctorFindsEightRobotsOnTheTileThatAllItsOrdersCross) {
  TablePlan plan = lay_out(load_board("sprint"), 1, max_robots, 1);
  make_blank(plan);
  Session session({.link = std::make_unique<ChipLink>(plan, WorldSettings{})});
  session.client().examine({});
  const Doctor& doctor = *session.client().doctor();
  while (doctor.busy() && doctor.page()->robots.size() < max_robots &&
         !doctor.page()->activity.starts_with("Testing the centre")) {
    session.step(session.now() + std::chrono::milliseconds(100));
  }
  EXPECT_EQ(doctor.page()->robots.size(), max_robots);
}

TEST(BlankDevices, DISABLED_TheTourAndTheSwitchesFindTheRest) {
  TablePlan plan = lay_out(two_turned_tiles(), 1, 2, 1);
  for (const char* defect : {"led:1,1,W", "sensor:2,0"}) {
    add_defect(plan, defect);
  }
  ChipLink table(plan, {});
  const auto hand = [&table](Point field, bool plugged) { table.set_flag(field, plugged); };
  const CheckupPage found = consult(table, {.tour = true, .switches = true, .hand = hand});
  EXPECT_THAT(faults_in(found),
              UnorderedElementsAre(StartsWith("Tile 0,0, field 2,0: the centre LED"),
                                   StartsWith("Tile 0,0, field 1,1: the west LED")));
  EXPECT_THAT(found.untested, testing::Contains(StartsWith("4 of the 108 navigation LEDs")));
  EXPECT_THAT(found.untested, testing::Each(testing::Not(testing::HasSubstr("switches"))));
  EXPECT_EQ(table.faults().contacts, 0);
}

}  // namespace
}  // namespace rally
