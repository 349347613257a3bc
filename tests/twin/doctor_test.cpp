// The doctor and the tiles, on the plain twin.
#include "../support/test_image.hpp"
#include "serial_bridge/update/flasher.hpp"
#include "sprint_table.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using testing::UnorderedElementsAre;
using Task = CheckupRequest::Job;

// Tiles without a place greet their neighbours twice a second.
TEST(Doctor, FindsEveryWireWheneverItBegins) {
  const TablePlan plan = blank(sprint_table(0));
  for (BoardTime begin = 2s; begin < 2500ms; begin += 5ms) {
    TwinLink table(plan, {});
    let_pass(table, begin);
    EXPECT_THAT(faults_in(consult(table)), IsEmpty()) << begin.count();
  }
}

TEST(Doctor, NamesWhatIsWrongWithTiles) {
  TwinLink table(sprint_table(2, {"centre-led:0,1", "sensor:8,5", "sensor-lit:3,3", "wire:0,1,E",
                                  "switch-closed:2,4", "led:4,-1,W"}),
                 {});
  let_pass(table, 10s);
  table.world().set_wire({2, 2}, Direction::west, true);
  table.world().set_charge(1, 0.05);
  const CheckupPage page = consult(table);
  EXPECT_THAT(
      faults_in(page),
      UnorderedElementsAre(
          StartsWith(
              "Tile 0,0, field 0,1: the centre LED or the phototransistor beside it is dead"),
          StartsWith("Tile 2,1, field 8,5: the centre LED or the phototransistor"),
          StartsWith("Tile 1,1, field 3,3: the phototransistor sees light"),
          StartsWith("Tile 1,1: the wire on its west side, to tile 0,1, carries nothing"),
          StartsWith("Tile 1,2: the wire on its east side, to tile 2,2, carries nothing"),
          StartsWith("Tile 0,1, field 2,4: the flag's switch is closed"),
          StartsWith("Tile 1,-1, field 4,-1: the west LED is dead"),
          StartsWith("Robot 2 (Blue) on field 3,-1: its battery is too low")));
  EXPECT_THAT(page.untested, Contains(StartsWith("356 of the 360 navigation LEDs")));
  EXPECT_THAT(page.untested, Contains(HasSubstr("switches open and close (6)")));
}

TEST(Doctor, NamesAWireThatLosesFramesOrCutsATileOff) {
  TwinLink noisy(sprint_table(0), {.faults = {.link_loss = 0.3}});
  EXPECT_THAT(faults_in(consult(noisy)), Contains(HasSubstr("is unreliable")));
  TwinLink cut(sprint_table(0), {});
  let_pass(cut, 10s);
  cut.world().set_wire({0, 2}, Direction::east, true);
  cut.world().set_wire({0, 2}, Direction::south, true);
  EXPECT_THAT(consult(cut, {Task::download}).problem, StartsWith("tile 0,2 does not answer"));
  EXPECT_THAT(faults_in(consult(cut)), ElementsAre(StartsWith("Tile 0,2: it does not answer")));
}

TEST(Doctor, AHandShowsWhichSwitchesAreStuck) {
  TwinLink table(sprint_table(0, {"switch-closed:4,7", "switch-open:0,8"}), {});
  EXPECT_THAT(consult(table, {.switches = true}).untested, Contains(HasSubstr("none was worked")));
  const auto hand = [&table](Point field, bool plugged) { table.set_flag(field, plugged); };
  EXPECT_THAT(
      faults_in(consult(table, {.switches = true, .hand = hand})),
      UnorderedElementsAre(StartsWith("Tile 1,2, field 4,7: the flag's switch stayed closed"),
                           StartsWith("Tile 0,2, field 0,8: the flag's switch stayed open")));
}

TEST(Doctor, TheTourFindsEveryDeadLedAndLeavesABoardThatPlays) {
  TwinLink table(sprint_table(4, {"led:0,0,S", "led:4,4,E", "led:5,4,W", "led:8,7,N", "sensor:2,6",
                                  "motors-swapped:4"}),
                 {});
  const CheckupPage page = consult(table, {.tour = true});
  EXPECT_THAT(faults_in(page),
              UnorderedElementsAre(HasSubstr("0,0: the south LED"), HasSubstr("4,4: the east LED"),
                                   HasSubstr("5,4: the west LED"), HasSubstr("8,7: the north LED"),
                                   HasSubstr("2,6: the centre LED"), HasSubstr("swapped")));
  EXPECT_THAT(page.untested, Contains(StartsWith("4 of the 360 navigation LEDs")));
  EXPECT_EQ(table.faults().contacts, 0);

  TwinLink sound(sprint_table(max_robots), {});
  const CheckupPage all = consult(sound, {.tour = true});
  EXPECT_THAT(faults_in(all), IsEmpty());
  EXPECT_THAT(all.untested, testing::Each(testing::Not(HasSubstr("LEDs"))));
  expect_the_usual_match(sound, max_robots);
}

TEST(Doctor, IsRefusedDuringAMatchButMayBlink) {
  TablePlan plan = lay_out(load_board("sprint"), 1, 1, 1);
  TwinLink table(plan, {});
  Session({.link = std::make_unique<Extension>(table), .match = MatchSettings{.seats = {"human"}}})
      .run_until(40s);
  for (const CheckupRequest& request :
       {CheckupRequest{}, upload_of(load_board("sprint")), CheckupRequest{Task::download}}) {
    EXPECT_THAT(consult(table, request).problem, HasSubstr("a match is under way"));
  }
  EXPECT_EQ(consult(table, {.job = Task::blink, .tile = TilePoint{2, 2}}).problem, "");
}

TEST(Doctor, OnlyTheChosenTileBlinksEvenOnABlankTable) {
  TwinLink table(blank(sprint_table(0)), {});
  let_pass(table, 5s);
  Session session({.link = std::make_unique<Extension>(table)});
  session.client().examine({.job = Task::blink, .tile = TilePoint{1, 2}});
  session.run_until(4s);
  const auto leds = [&table](Point field) { return table.world().tabletop().leds(field); };
  const FieldLeds beside = leds({4, 4});
  int changes = 0;
  int shown_wrongly = 0;
  for (FieldLeds before = 0; session.now() < 6s; session.run_until(session.now() + 50ms)) {
    changes += std::exchange(before, leds({7, 4})) != leds({7, 4}) ? 1 : 0;
    EXPECT_EQ(before & centre_led, 0);
    EXPECT_EQ(leds({4, 4}), beside);
    const bool shown = session.client().doctor()->page()->lit_tile == TilePoint{1, 2};
    shown_wrongly += shown != (before != 0) ? 1 : 0;
  }
  EXPECT_LE(shown_wrongly, 8) << "of 40; the page follows by the way of the answer";
  EXPECT_NEAR(changes, 8, 1);
}

TEST(Doctor, PointsATileOutInMidMatchWithoutChangingIt) {
  const MatchSettings match{.seats = {"planner", "planner"}, .round_limit = 2};
  TwinLink table(sprint_table(2), {});
  Session session({.link = std::make_unique<Extension>(table), .match = match});
  int blinks = 0;
  while (!session.client().finished() && session.now() < 20min) {
    for (const TilePlan& tile : sprint_table(0).tiles) {
      session.client().examine({.job = Task::point_out, .tile = tile.at});
      session.run_until(session.now() + 200ms);
      blinks += table.world().tabletop().leds({7, 7}) == (every_led ^ centre_led) ? 1 : 0;
    }
  }
  EXPECT_GT(blinks, 20);
  TwinLink usual(sprint_table(2), {});
  EXPECT_EQ(session.summary().progress.digest, digest_of_match(usual, match));
  EXPECT_EQ(table.faults().contacts + table.faults().strays, 0);
}

TEST(Doctor, TakesTurnsWithAnUpdateOfTheFirmware) {
  TwinLink table(blank(sprint_table(2)), {});
  const TileImage image(random_image(4'000, 1));
  const auto update = [&](double share) {
    Extension cable(table);
    Flasher flasher(image, 10s);
    while (flasher.step() != Flasher::Step::done && flasher.share_sent() < share) {
      flasher.run(cable, flasher.now() + 100ms);
    }
  };
  ASSERT_EQ(consult(table, upload_of(load_board("sprint"))).problem, "");
  update(0.5);
  EXPECT_THAT(faults_in(consult(table)), IsEmpty());
  update(2);
  const CheckupPage page = consult(table, {Task::download});
  EXPECT_EQ(std::ranges::count(page.tiles, image.version(), &CheckedTile::version), 10);
  expect_the_usual_match(table, 2);
}

TEST(Doctor, TilesThatLoseTheirDoctorRestartAndPlay) {
  TwinLink table(sprint_table(2), {});
  {
    Session session({.link = std::make_unique<Extension>(table)});
    session.client().examine({});
    session.run_until(20s);
    EXPECT_EQ(session.client().doctor()->page()->activity, "Testing the robots' motors");
  }
  expect_the_usual_match(table, 2);
}

TEST(Doctor, BlamesNothingWhenTheTilesRestartMeanwhile) {
  for (const TablePlan& plan : {sprint_table(2), blank(sprint_table(2))}) {
    TwinLink table(plan, {});
    Session session({.link = std::make_unique<Extension>(table)});
    session.client().examine({});
    session.run_until(20s);
    table.world().restart_board();
    session.run_until(34s);
    const auto page = session.client().doctor()->page();
    EXPECT_FALSE(page->running);
    EXPECT_THAT(page->problem, HasSubstr("the tiles have restarted"));
    EXPECT_THAT(page->faults, IsEmpty());
    EXPECT_THAT(faults_in(consult(table)), IsEmpty());
  }
}

TEST(Doctor, ATileThatStoodInIsBlankAgainWhenTheDoctorIsGone) {
  TwinLink table(blank(sprint_table(1)), {});
  {
    Session session({.link = std::make_unique<Extension>(table)});
    session.client().examine({});
    session.run_until(8s);
  }
  let_pass(table, 12s);
  EXPECT_EQ(consult(table, upload_of(load_board("sprint"))).problem, "");
}

TEST(Doctor, TestsASingleTile) {
  TablePlan plan = blank({.tiles = {{}}, .robots = {{{1, 1}}}, .hosts = {{}}});
  TwinLink table(plan, {});
  const CheckupPage page = consult(table, {.tour = true});
  EXPECT_THAT(faults_in(page), IsEmpty());
  EXPECT_EQ(page.robots.at(0).at, Point(1, 1));
  EXPECT_THAT(page.untested, testing::Each(testing::Not(HasSubstr("LEDs"))));
}

TEST(Doctor, SaysThatATableMayHaveTwoParkingTiles) {
  TablePlan plan = sprint_table(1);
  plan.tiles.back().memory.parking_at = TilePoint{7, 7};
  TwinLink table(plan, {});
  const CheckupPage page = consult(table, upload_of(load_board("sprint")));
  EXPECT_THAT(page.problem, HasSubstr("only one parking tile"));
}

}  // namespace
}  // namespace rally
