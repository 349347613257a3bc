// The doctor on the plain twin.
#include "../support/test_image.hpp"
#include "host/doctor/robot_exam.hpp"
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

void let_pass(TwinLink& table, BoardTime time) {
  table.world().run_until(table.world().now_us() + time.count());
  Bytes unread;
  table.world().read(0, unread);
}

std::vector<int> ids_in(const CheckupPage& page) {
  std::vector<int> ids(page.robots.size());
  std::ranges::transform(page.robots, ids.begin(),
                         [](const CheckedRobot& robot) { return robot.identity.id; });
  return ids;
}

void expect_sound_robots(const Condition& condition, std::uint64_t seeds, Faults losses = {}) {
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    TwinLink table(blank(sprint_table(max_robots, {}, seed)), {seed, condition, losses});
    const CheckupPage page = consult(table);
    EXPECT_THAT(faults_in(page), IsEmpty()) << condition.name << ' ' << seed;
    EXPECT_THAT(ids_in(page), ElementsAre(1, 2, 3, 4, 5, 6, 7, 8)) << condition.name << ' ' << seed;
    EXPECT_EQ(table.faults().contacts, 0);
  }
}

TEST(Doctor, FindsNothingWrongWithSoundDevices) {
  expect_sound_robots(typical_condition, 3, {.link_loss = 0.05, .optical_loss = 0.05});
  expect_sound_robots(worst_condition, 3);
}

// Tiles without a place greet their neighbours twice a second.
TEST(Doctor, FindsEveryWireWheneverItBegins) {
  const TablePlan plan = blank(sprint_table(0));
  for (BoardTime begin = 2s; begin < 2500ms; begin += 5ms) {
    TwinLink table(plan, {});
    let_pass(table, begin);
    EXPECT_THAT(faults_in(consult(table)), IsEmpty()) << begin.count();
  }
}

TEST(Doctor, DISABLED_FindsNothingWrongWithThousandsOfSoundRobots) {
  expect_sound_robots(typical_condition, 200, {.link_loss = 0.05, .optical_loss = 0.05});
  expect_sound_robots(worst_condition, 200);
}

TEST(Doctor, NamesEachWayToMiswireTheMotorsAndKeepsTheRobotOnItsField) {
  const std::vector<std::pair<RobotDefects, std::string>> cases{
      {{-1, 1}, "the left motor runs backwards"},
      {{1, -1}, "the right motor runs backwards"},
      {{-1, -1}, "both motors run backwards"},
      {{1, 1, true}, "swapped; exchange their plugs."},
      {{-1, 1, true}, "plugs. The one now on the left connector runs backwards"},
      {{1, -1, true}, "plugs. The one now on the right connector runs backwards"},
      {{-1, -1, true}, "plugs. Both run backwards"},
      {{0, 1}, "the left motor does not turn"},
      {{1, 0}, "the right motor does not turn"},
      {{0, 0}, "neither motor turns"},
      {{.dead_front_sensor = true}, "its front sensor sees none"}};
  std::uint64_t seed = 0;
  for (const auto& [defects, words] : cases) {
    TablePlan plan = blank(sprint_table(max_robots, {}, ++seed));
    plan.robots[0].defects = defects;
    TwinLink table(plan, {seed});
    double furthest_mm = 0;
    table.report_poses_to([&](Seat seat, BoardTime, const Pose& pose) {
      const TruePose home = centred_on(plan.robots[seat].at, Direction::north);
      furthest_mm = std::max(furthest_mm, std::hypot(pose.x_mm - home.x_mm, pose.y_mm - home.y_mm));
    });
    const CheckupPage page = consult(table);
    EXPECT_THAT(faults_in(page),
                ElementsAre(AllOf(StartsWith("Robot 2 (Blue) on field 1,2: "), HasSubstr(words))));
    EXPECT_TRUE(page.robots.at(1).identity.grounded);
    EXPECT_LT(furthest_mm, 2.5) << words;
  }
}

// Eight robots for each way of wiring.
void judge_robots_put_down(double off_centre_mm, std::uint64_t seed, const Condition& condition) {
  Random random(seed, Concern::test);
  for (int wiring = 0; wiring < 8; ++wiring) {
    TablePlan plan = blank(sprint_table(max_robots));
    for (RobotPlan& robot : plan.robots) {
      robot.defects = {wiring & 1 ? -1 : 1, wiring & 2 ? -1 : 1, wiring >= 4};
    }
    TwinLink table(plan, {random.next(), condition});
    for (const Seat seat : all_seats) {
      const TruePose pose = centred_on(plan.robots[seat].at, Direction::north);
      const double way_rad = random.below(628) / 100.0;
      const_cast<Chassis&>(table.world().tabletop().chassis(seat))
          .put_down({pose.x_mm + off_centre_mm * std::cos(way_rad),
                     pose.y_mm + off_centre_mm * std::sin(way_rad), random.below(628) / 100.0});
    }
    const CheckupPage page = consult(table);
    EXPECT_EQ(page.robots.size(), max_robots);
    for (const CheckedRobot& robot : page.robots) {
      EXPECT_EQ(robot.fitness,
                wiring != 0 ? CheckedRobot::Fitness::unfit : CheckedRobot::Fitness::fit)
          << off_centre_mm << testing::PrintToString(faults_in(page));
    }
    EXPECT_THAT(faults_in(page), testing::Each(testing::Not(HasSubstr("dead"))));
    // Between two neighbours there are 5 mm, of which a trial takes 2.
    EXPECT_TRUE(table.faults().contacts == 0 || off_centre_mm > 1);
  }
}

TEST(Doctor, JudgesRobotsThatAHandHasPutDownAnyWayRound) {
  judge_robots_put_down(1, 1, typical_condition);
}

TEST(Doctor, DISABLED_NeverMisjudgesARobotThatIsOffCentre) {
  for (const double off_centre_mm : {0.5, 1.0, 1.5, 2.0, 2.5}) {
    for (const Condition& condition : {typical_condition, worst_condition}) {
      for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        judge_robots_put_down(off_centre_mm, seed, condition);
      }
    }
  }
}

TEST(Doctor, ARobotThatHasFailedTakesNoPartInMatches) {
  TwinLink table(sprint_table(2, {"left-reversed:2"}), {});
  let_pass(table, 20s);
  EXPECT_THAT(faults_in(consult(table)), ElementsAre(StartsWith("Robot 2 (Blue)")));
  table.world().restart_robot(1);
  const std::int64_t steps = table.world().tabletop().chassis(1).motor_steps();
  Session session({.link = std::make_unique<Extension>(table),
                   .match = MatchSettings{.seats = {"planner", "planner"}}});
  session.run_until(60s);
  EXPECT_THAT(session.notice(), AllOf(HasSubstr("waiting for robot 2"), HasSubstr("'doctor'")));
  EXPECT_EQ(table.world().tabletop().chassis(1).motor_steps(), steps);
  EXPECT_EQ(table.faults().contacts, 0);
}

TEST(Doctor, AdmitsARobotThatHasFailedOnlyWhenToldTo) {
  TwinLink table(blank(sprint_table(1, {"front-sensor:1"})), {});
  EXPECT_FALSE(consult(table).robots.at(0).identity.plays());
  const CheckupPage page = consult(table, {.admit = true});
  EXPECT_THAT(faults_in(page), ElementsAre(HasSubstr("front sensor")));
  EXPECT_TRUE(page.robots.at(0).identity.plays());
}

TEST(Doctor, TellsRobotsOfOneIdApartAndGivesTheIdsThatAreWanted) {
  TablePlan plan = sprint_table(3);
  plan.robots[0].id = plan.robots[1].id = 3;
  plan.robots[2].id = 0;
  TwinLink table(plan, {});
  let_pass(table, 7s);
  EXPECT_THAT(ids_in(consult(table)), ElementsAre(3, 1, 2));
  for (const Seat robot : first_seats(3)) {
    let_pass(table, 5s);
    table.world().interrupt_robot(robot);
  }
  const CheckupPage again = consult(table, {.ids = {{{5, -1}, 3}}});
  EXPECT_THAT(ids_in(again), ElementsAre(2, 1, 3));
  EXPECT_EQ(again.robots.at(2).former_id, 2);
  EXPECT_THAT(consult(table, {.ids = {{{0, 0}, 1}}}).problem,
              HasSubstr("no robot answers on field 0,0"));
  expect_the_usual_match(table, 3);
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

TEST(Doctor, ARobotThatStallsOnTheTourIsNamedAndNoLedIs) {
  std::vector<std::string> all_faults;
  for (BoardTime delay = 0s; delay < 4s; delay += 500ms) {
    TwinLink table(sprint_table(1), {});
    Session session({.link = std::make_unique<Extension>(table)});
    session.client().examine({.tour = true});
    const Doctor& doctor = *session.client().doctor();
    while (doctor.busy() && doctor.page()->activity != "Driving over all LEDs") {
      session.run_until(session.now() + 1s);
    }
    session.run_until(session.now() + delay);
    const_cast<Chassis&>(table.world().tabletop().chassis(0)).set_defects({0, 0});
    session.run_until(session.now() + 5min);
    const auto faults = faults_in(*doctor.page());
    EXPECT_THAT(faults, ElementsAre(StartsWith("Robot 1"))) << delay.count();
    all_faults.insert(all_faults.end(), faults.begin(), faults.end());
  }
  EXPECT_THAT(all_faults, Contains(HasSubstr("finds none of the four LEDs")));
}

// The twin's hand would put it on its goal.
TEST(Doctor, ARobotThatAnswersFromTheFieldThatItWasToLeaveIsNotCalledSilent) {
  Visit visit;
  visit.page.robots.push_back({.at = {1, 1}});
  bool dropped_out = false;
  check_robot(visit, 0, {.kind = RobotCheck::Kind::drive, .motion = {MotionKind::forward, 1}},
              all_leds, [&dropped_out](const auto& answer) { dropped_out = !answer; });
  Outbox outbox;
  visit.questioner.poll(0s, outbox);
  const RobotCheckAnswer lost{.of_trial = true, .sequence = visit.page.robots[0].sequence};
  visit.questioner.heard(encode(Address{}, RobotHeard{{1, 1}, RawFrame::of(encode_check(lost))}),
                         1s);
  EXPECT_TRUE(dropped_out);
  EXPECT_THAT(faults_in(visit.page), ElementsAre(HasSubstr("has not got away to field 1,2")));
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
